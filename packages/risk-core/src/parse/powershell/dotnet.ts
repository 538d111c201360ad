import { byName, nameSet } from '../../model/tables.ts'
import { DOWNLOADED, derivedFrom, fromBase64, isKnown } from '../../model/word.ts'
import type { Site } from '../../paths/site.ts'

export interface MethodCall {
  /** Lower-cased, without `System.`; empty for a call on an object. */
  type: string
  /** Lower-cased. */
  method: string
  receiver: string
  args: string[]
}

export interface MethodEffect {
  /** The command that would do the same. Absent when the call changes nothing. */
  command?: string[]
  value?: string
}

const PURE_TYPES =
  nameSet(`math string char int int32 int64 double decimal bool datetime datetimeoffset timespan guid regex
  convert bitconverter uri version enum io.path text.encoding text.utf8encoding text.regularexpressions.regex`)

const DATA_TYPES =
  nameSet(`void array hashtable ordered pscustomobject psobject object long byte float single switch xml type
  uint32 uint64 ipaddress cultureinfo io.fileinfo io.directoryinfo io.fileattributes parameter cmdletbinding`)

/** Converting a value to this type does nothing else. */
export function isPlainType(type: string): boolean {
  const element = type.replace('[]', '')
  return PURE_TYPES.has(element) || DATA_TYPES.has(element)
}

const PURE_METHODS =
  nameSet(`tostring tolower toupper tolowerinvariant toupperinvariant trim trimstart trimend split substring
  contains containskey startswith endswith indexof lastindexof padleft padright equals compareto gettype getenumerator
  tochararray adddays addhours addminutes addseconds addmonths addyears touniversaltime tolocaltime toshortdatestring where
  getbytes getvalue getnames exists getfiles getdirectories getenvironmentvariable getenvironmentvariables getcurrent isinrole`)

const effect = byName<(call: MethodCall, site: Site) => MethodEffect>({
  'delete deletefile deletedirectory deletefolder': ({ type, receiver, args }) => {
    const [path = '', recursive] = type ? args : [receiver, ...args]
    return { command: ['Remove-Item', path, ...(recursive && recursive !== 'false' ? ['-Recurse', '-Force'] : [])] }
  },
  'writealltext writealllines writeallbytes appendalltext appendalllines': ({ args }) => ({
    command: ['Set-Content', args[0] ?? ''],
  }),
  'copy move': ({ type, method, args }) => ({
    command: type.startsWith('io.') ? [`${method}-item`, ...args.slice(0, 2)] : [`${type}.${method}()`],
  }),
  load: ({ type, args }) => ({ command: type.endsWith('assembly') ? ['Add-Type', ...args] : [`${type}.load()`] }),
  'readalltext readalllines readallbytes readlines': ({ args }) => ({ command: ['Get-Content', args[0] ?? ''] }),
  'downloadstring downloaddata getstringasync openread': ({ args }) => ({
    command: ['Invoke-WebRequest', args[0] ?? ''],
    value: DOWNLOADED,
  }),
  downloadfile: ({ args }) => ({ command: ['Invoke-WebRequest', args[0] ?? '', '-OutFile', args[1] ?? ''] }),
  'uploadfile uploadstring': ({ args }) => ({
    command: ['Invoke-WebRequest', args[0] ?? '', '-InFile', args.at(-1) ?? ''],
  }),
  'create invokescript newscriptblock': ({ type, args }) => ({
    command: [
      type.startsWith('io.')
        ? 'Set-Content'
        : type.endsWith('scriptblock') || !type
          ? 'Invoke-Expression'
          : `[${type}]::create`,
      args[0] ?? '',
    ],
    value: '{}',
  }),
  start: ({ type, args }) => ({ command: type.endsWith('process') ? ['Start-Process', ...args] : ['.start()'] }),
  kill: ({ receiver }) => ({ command: ['Stop-Process', '-InputObject', receiver] }),
  'reboot win32shutdown': () => ({ command: ['Restart-Computer'] }),
  gettemppath: (_, site) => ({ value: site.variable('TEMP')! }),
  getfolderpath: ({ args }, site) => ({
    value: /^userprofile$/i.test(args[0] ?? '') ? site.home : `${site.home}/${args[0]}`,
  }),
  combine: ({ args }) => ({ value: args.join('/') }),
  frombase64string: ({ args }) => ({ value: fromBase64(args[0] ?? '')?.replaceAll('\0', '') ?? derivedFrom(args[0]) }),
  getstring: ({ args }) => ({ value: args[0] ?? '' }),
  // A file has a Replace too, which takes the paths of files to overwrite.
  replace: ({ type, receiver }) =>
    PURE_TYPES.has(type) || (!type && isKnown(receiver) && !/[\\/.]/.test(receiver)) ? {} : { command: ['.replace()'] },
})

/** What a .NET method call in PowerShell does. */
export function methodEffect(call: MethodCall, site: Site): MethodEffect {
  const known = effect(call.method)
  if (known) return known(call, site)
  const pure =
    PURE_METHODS.has(call.method) ||
    (PURE_TYPES.has(call.type) && !/^(?:gettempfilename|compiletoassembly)$/.test(call.method) && isKnown(call.method))
  return pure ? {} : { command: [`${call.type}.${call.method}()`] }
}
