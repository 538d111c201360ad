import type { Command } from '../parse/command.ts'
import { byName, names } from '../model/word.ts'

/** By verb, the nouns of PowerShell's and Windows' own cmdlets that only read. Anyone can name a function `Get-…`. */
const NOUNS: Record<string, string> = {
  get: `acl alias appxpackage authenticodesignature childitem cimassociatedinstance cimclass ciminstance cimsession clipboard
    command computerinfo computerrestorepoint content controlpanelitem counter culture date disk dnsclientcache
    dnsclientserveraddress error event eventlog eventsubscriber executionpolicy experimentalfeature filehash formatdata help
    history host hotfix installedmodule item itemproperty itempropertyvalue job jobtrigger localgroup localgroupmember
    localuser location markdownoption member module mpcomputerstatus mppreference netadapter netconnectionprofile
    netfirewallprofile netfirewallrule netipaddress netipconfiguration netipinterface netneighbor netroute nettcpconnection
    netudpendpoint package partition physicaldisk pnpdevice printer process psbreakpoint pscallstack psdrive pshostprocessinfo psprovider
    psreadlinekeyhandler psreadlineoption psrepository pssession pssessionconfiguration pssnapin random runspace scheduledjob
    scheduledjoboption scheduledtask scheduledtaskinfo securerandom service smbshare timezone tracesource typedata uiculture
    unique uptime variable verb vm volume windowsfeature windowsoptionalfeature winevent wmiobject
    bitlockervolume dnsclient netadapterstatistics netfirewallportfilter pfxcertificate printjob smbconnection smbmapping
    startapps storagepool tpm virtualdisk windowscapability windowsdriver winsystemlocale winuserlanguagelist wsmaninstance`,
  format: 'custom hex list table wide',
  convertto: 'clixml csv html json xml',
  convertfrom: 'clixml csv json markdown sddlstring string stringdata',
  select: 'object string xml',
  measure: 'command object',
  'compare group sort where tee': 'object',
  resolve: 'dnsname path',
  'split convert': 'path',
  join: 'path string',
  test: 'connection json modulemanifest netconnection path',
  write: 'debug error host information output progress verbose warning',
  out: 'default host null string',
  set: 'location strictmode',
  pop: 'location',
  import: 'clixml csv powershelldatafile',
  new: 'guid timespan',
  start: 'sleep',
  clear: 'host',
}

const reads = byName(
  Object.fromEntries(
    Object.entries(NOUNS).map(([verbs, nouns]) => [
      names(verbs)
        .flatMap((verb) => names(nouns).map((noun) => `${verb}-${noun}`))
        .join(' '),
      true,
    ]),
  ),
)

/** Without a block, `ForEach-Object` calls the member that it is given, which may be a method such as `Delete`. */
const BLOCK_OR_PROPERTY =
  /^(?:\{\}|-(?:begin|process|end|parallel)|(?:full|base|display|process|directory)?name|length|path|line|count|id|value|)$/i

export function cmdletReads(command: Command): boolean {
  if (command.name === 'foreach-object') return command.args.every(({ value }) => BLOCK_OR_PROPERTY.test(value))
  return (
    reads(command.name) === true &&
    !(command.name === 'get-help' && command.has('-online', '-showwindow')) &&
    !command.hasExactly('-forcebootstrap')
  )
}
