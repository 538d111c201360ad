import { type Command, programOf } from '../commands.ts'
import { type Form, r } from '../form.ts'
import type { Layer } from '../layer.ts'
import { unquoted, type Value } from '../values.ts'

/** These take other programs' names as files, folders or services. */
const NAMES_PROGRAMS =
  /^(?:ls|cp|mv|rm|mkdir|grep|rg|git|tar|rsync|scp|chown|install|systemctl|journalctl|service|apt|apt-get|yum|brew|ps|lsof)$/
const BEFORE_A_NAME = /^(?:--name|--user|--host|--link|--network|-u|-h|-n|-name|-path|find)$/
const PORTS = /^(?:[\d.]+:)?\d{2,5}(?::\d{2,5}(?:\/\w+)?)?$/
/** Only so much of a word is matched against. */
const MAX_WORD_LENGTH = 300

interface Entry {
  subcommand: RegExp
  lead: RegExp
}

/** The values that follow an entry's lead in a program's arguments. */
function* valuesOf({ subcommand, lead }: Entry, { words }: Command, from: number, layer: Layer): Generator<Value> {
  const args = words.slice(from + 1)
  const texts = args.map(({ text }) => ` ${text.slice(0, MAX_WORD_LENGTH).replace(/\s/g, '_')}`)
  const line = texts.join('')
  const found = subcommand.exec(line)
  if (!found) return
  const base = found.index + found[0].length
  let [index, offset] = [0, 0]
  for (const match of line.slice(base).matchAll(lead)) {
    const at = base + match.index + match[0].length
    if (at >= line.length) return
    while (offset + texts[index]!.length < at || (offset + texts[index]!.length === at && line[at] === ' '))
      offset += texts[index++]!.length
    const [word, skipped] = [args[index]!, at - offset - 1]
    const isOption = !word.quote && /^--?[A-Za-z][a-z-]*(?:=|$)/.test(word.text)
    if (skipped === 0 && !isOption && !(from > 0 && word.text.includes(':') && PORTS.test(word.text))) yield word
    else if (skipped > 0)
      yield word.quote ? { ...word, start: word.start + skipped } : unquoted(layer, word.start + skipped, word.end)
  }
}

/**
 * Makes a form from a table. A key lists programs and, after a colon, the subcommand that is meant. Its value is what
 * stands just before a secret in the arguments after that, which are joined by single spaces.
 */
function byProgram(table: Record<string, string>): Pick<Form, 'cue' | 'inCommand'> {
  const rows = Object.entries(table).map(([key, lead]) => {
    const [names, subcommand] = key.split(': ') as [string, string?]
    return { names: names.split(/\s+/), subcommand, lead }
  })
  const cueOf = ({ names, subcommand }: (typeof rows)[number]) =>
    `(?:${names.join('|')})${subcommand ? r`\b[^]{0,300}?(?:${subcommand.replaceAll(' ', r`\s+`)})` : ''}`
  const entries = new Map<string, Entry[]>()
  for (const { names, subcommand, lead } of rows) {
    const entry = {
      subcommand: new RegExp(subcommand ? ` (?:${subcommand})(?= |$)` : '', 'i'),
      lead: new RegExp(lead, 'g'),
    }
    for (const name of names) entries.set(name, [...(entries.get(name) ?? []), entry])
  }
  return {
    cue: r`\b(?:${rows.map(cueOf).join('|')})\b(?!:)`,
    *inCommand(command, layer) {
      const { words } = command
      const seen = new Set<Entry>()
      for (const [index, word] of words.entries()) {
        const ofProgram = entries.get(programOf(word))
        if (!ofProgram) continue
        if (index > 0 && (NAMES_PROGRAMS.test(words[0]!.text) || BEFORE_A_NAME.test(words[index - 1]!.text))) continue
        for (const entry of ofProgram) if (!seen.has(entry)) yield* valuesOf(entry, command, index, layer)
        for (const entry of ofProgram) seen.add(entry)
      }
    },
  }
}

/** An option whose value is attached, or is the next word. */
const option = (letters: string) => ` -[${letters}](?:[ =]|(?=[^ ])(?!assword))`
/** An option whose value is the next word. */
const separate = (names: string) => ` (?:${names})[ =]`
/** The password in an option's `user:password`. */
const userAnd = (names: string, separator = ':') => ` (?:${names})[ =]?[^ ${separator}]{0,100}${separator}(?!//)`
const OPTIONS = '(?: -[^ ]+){0,9}'
/** The operand after so many others. */
const operand = (others: number) => `^${OPTIONS}(?: [^ -][^ ]*${OPTIONS}){${others}} (?!-)`
/** The operand after a word and so many others. */
const afterWord = (words: string, others = 0) => ` (?:${words})${OPTIONS}(?: [^ -][^ ]*${OPTIONS}){${others}} (?!-)`
const EACH_PAIR = r` [\w.:/-]{1,100}=(?<! -[^ ]{1,100})(?!@|-(?: |$))`

export const programs: Form[] = [
  {
    name: 'database client',
    ...byProgram({
      'mysql mysqldump mysqladmin mysqlimport mysqlcheck mysqlshow mysqlpump mysqlbinlog mysqlslap mysqlsh mysql_upgrade mariadb mariadb-dump mariadb-admin mariadb-import mariadb-check obclient xtrabackup mariabackup innobackupex':
        ' -p(?=[^ ])',
      'mysqladmin mariadb-admin': afterWord('password'),
      'mongo mongosh mongodump mongorestore mongoexport mongoimport mongostat mongotop mongofiles cqlsh cypher-shell mydumper myloader mycli dumpling taos couchbase-cli cbq cbimport beeline nebula-console':
        option('p'),
      'redis-cli valkey-cli keydb-cli redis-benchmark iredis': `${separate('-a')}| (?:AUTH|auth)(?: [^ -][^ ]*(?= [^ -]))? `,
      'redis-cli valkey-cli: ACL|acl': ' >',
      'sqlcmd bcp osql isql tsql mssql-cli mssql-scripter': option('P'),
      'gsql vsql': separate('-W|-w'),
      db2: afterWord('using'),
      'etcdctl esrally': userAnd('--user'),
      'rabbitmqctl: encode|decode|encrypt_conf_value|decrypt_conf_value': operand(1),
      'neo4j-admin': afterWord('set-initial-password'),
      rabbitmqctl: afterWord('add_user|change_password|authenticate_user', 1),
    }),
    masks: r`
      mysql -u root -p«hunter2» shop
      docker exec db /usr/bin/mysqldump -u root \⏎ -p'«a b»' shop
      run(["mysql", "-uroot", "-p«abc»", "shop"])
      mysqladmin -u root password «abc»
      mongosh -u dev -p «abc» shop && sqlcmd -U sa -P «abc»
      redis-cli -h db -a «abc» flushall
      rabbitmqctl add_user dev «abc»`,
    leaves: r`
      mysql -p shop -P 3306
      find /var/lib/mysql -print && mkdir mongo -p data
      docker run --name mongo -p 27017:27017 mongo`,
  },
  {
    name: 'cloud client',
    ...byProgram({
      'ossutil ossutil64 ossutilmac64 obsutil coscli': separate('-k|-t'),
      'coscmd: config': separate('-s|-t'),
      'qshell: account': operand(1),
      'mc mcli: alias set|config host add': operand(3),
      'docker podman buildah skopeo nerdctl oras crane helm az oc cf fly argocd ibmcloud harbor regctl twine: login|upload':
        option('p'),
      'poetry: config http-basic\\.\\S+': operand(1),
      'nuget dotnet choco: push|apikey': separate('-k'),
      'nuget: push': r`^ [^ -][^ ]* (?![-/]|[^ ]*\.s?nupkg)`,
      'uv: publish': separate('-t'),
      'travis: encrypt': operand(0),
      'vault bao: token revoke|token lookup|token renew': '^ (?!-)',
      'nuget: setapikey': operand(0),
      'cargo vault bao wandb snyk: login|auth': r`^${OPTIONS} (?![^ ]*=|-|(?:login|list|enable|disable|help|tune|move)\b)`,
      'vault bao: unseal': operand(0),
      'ngrok cpolar: add-authtoken|authtoken|add-api-key': operand(0),
      'cloudflared: service install': operand(0),
    }),
    masks: r`
      ossutil config -e oss-cn-hangzhou.aliyuncs.com -i id -k «abc»
      obsutil config -i=id -k=«abc» && coscmd config -a id -s «abc» -b bucket
      qshell account id «abc» name
      mc alias set store https://example.com id «abc»
      docker login -u dev -p «abc» example.com
      vault login «abc» && cargo login «abc»`,
    leaves: r`
      docker run -p 8080 app && vault login -method=oidc role=dev
      ossutil rm oss://bucket/uploads -r`,
  },
  {
    name: 'value given to a secret store',
    ...byProgram({
      'vault bao: kv put|kv patch': EACH_PAIR,
      'vault bao: write (?:secret|kv|cubbyhole)/\\S*': EACH_PAIR,
      'fly flyctl supabase doppler infisical: secrets set': `${EACH_PAIR}|^ [A-Z_\\d]+ `,
      'kubectl oc: secret': r` --from-literal[ =](?!user(?:name)?=)[^ =]+=`,
      'gh glab: secret set|variable set': separate('-b|--body'),
      'aws az gcloud aliyun tccli eas bk: put-parameter|secret set|secret create|secret:create|CreateSecret|PutSecretValue':
        separate('--value'),
      'dotnet: user-secrets set': operand(1),
      'pulumi: config set': `(?=^.{0,400} --secret)${operand(1)}`,
      'ansible-vault: encrypt_string': '^(?: --[^ ]+ [^ ]+){0,4} (?!-)',
      'security: add-generic-password|add-internet-password': separate('-w'),
      'security: unlock-keychain|create-keychain|import|set-key-partition-list': separate('-p|-P|-k(?= [^ .]+(?: |$))'),
      'convertto-securestring': r`^(?: -(?:AsPlainText|Force))* (?!-)| -String `,
      'set-secret': '^ [^ -][^ ]* (?!-)',
    }),
    masks: r`
      vault kv put -mount=secret app/db url=«abc» value='«a b»'
      kubectl create secret generic db --from-literal=dsn=«abc» --from-literal=username=dev
      aws ssm put-parameter --name /prod/db --type SecureString --value «abc»
      gh secret set DEPLOY --body «abc» && fly secrets set DSN=«abc»
      dotnet user-secrets set "Db:Dsn" "«abc»"
      pulumi config set --secret dsn «abc»
      security add-generic-password -a dev -s db -w «abc»
      $pw = ConvertTo-SecureString "«abc»" -AsPlainText -Force`,
    leaves: r`
      vault kv put app/db @data.json cert=@a.crt
      kubectl delete secret db && kubectl create configmap a --from-literal=mode=fast
      pulumi config set region cn-north-1`,
  },
  {
    name: 'network, archive or account tool',
    ...byProgram({
      curl: r`${userAnd('-[a-zA-Z]{0,5}[uU]|--user|--proxy-user|-E|--cert')}(?=[^ ])| -[a-zA-Z]{0,5}u ?(?=(?:[\w-]{20,200}|(?=[^ :]{0,30}\d)[\w-]{10,19}):(?: |$))| (?:-b|--cookie) (?=[\w.-]{1,60}=)`,
      'http https xh': userAnd('-a|--auth'),
      'ab hey': userAnd('-A|-a'),
      lftp: userAnd('-u', ','),
      sshpass: '^(?: -[^p ]+)* -p ?',
      'plink pscp psftp putty': separate('-pw'),
      'psexec psexec64 xfreerdp rdesktop ncftp ncftpput ncftpget': separate('-p'),
      'xfreerdp schtasks cmdkey signtool': ' /(?:p|P|rp|RP)[: ]',
      'smbclient rpcclient net samba-tool winexe': userAnd('-U|--user', '%'),
      'ldapsearch ldapadd ldapmodify ldapdelete ldappasswd ldapwhoami': separate('-w'),
      'ldappasswd slappasswd': separate('-s|-a'),
      'mosquitto_pub mosquitto_sub ipmitool zip unzip zipcloak mqttx': separate('-P'),
      'snmpget snmpwalk snmpset snmpbulkwalk': separate('-c|-A|-X'),
      '7z 7za 7zr 7zz rar unrar': ' -h?p(?=[^ ])',
      'ssh-keygen': separate('-N|-P'),
      openssl: r` pass:| -(?:k|K|hmac) |^ passwd(?: -salt [^ ]+| -[^ ]+)* (?![^ ]+ )`,
      'htpasswd mosquitto_passwd': r` -\w{0,4}b\w{0,4}(?: [^ ]+){1,6} (?=[^ ]+$)`,
      'useradd usermod': separate('-p'),
      net: r`^ user [^ /]+ (?!/)|^ use(?: \w:)? [^ ]*\\[^ ]*(?: /[^ ]+)* (?!/)`,
      wpa_passphrase: operand(1),
      'networksetup: -setairportnetwork': operand(2),
      nmcli: afterWord('password|wifi-sec.psk'),
    }),
    masks: r`
      curl -su dev:«hunter2» -u 'dev:«a&b»' -b '«sid=abc»' example.com
      sshpass -p '«hunter2»' ssh -p 22 host
      openssl enc -aes-256-cbc -k «abc» -in a.txt
      7z a -p«abc» a.7z data && unzip -P «abc» a.zip
      htpasswd -bc users dev «abc»
      smbclient //host/share -U dev%«abc»
      net user dev «hunter2» /add`,
    leaves: r`
      curl -u dev -b cookies.txt https://example.com:8443
      sshpass -f pw.txt ssh -p 22 host
      net user dev /delete`,
  },
]
