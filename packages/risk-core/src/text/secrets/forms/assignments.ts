import { after, either, type Form, preview, r, type Read, tail } from '../form.ts'
import type { Layer } from '../layer.ts'
import { isReadableName, looksChosen } from '../looks.ts'
import { holdsSecret, NAME_CUE, secrecyOf } from '../names.ts'
import { lineEnd, matchAt } from '../quoting.ts'
import { blockAt, lineAt, phraseAt, runAt, stringAt, type Value, wordAt } from '../values.ts'

/** A name, and the quote and bracket that close around it in `env["TOKEN"]`. */
const NAME = r`(?<![\w.-])(?<name>[\w.-]{1,100})(?<closer>\\{0,3}["']?\]?)`

/** What precedes the name on its line, if that is short. */
const before = ({ text }: Layer, { index }: RegExpExecArray) => tail(text, index, 40, '\n')

const STARTS_LINE = /^\s*(?:- |#\s?|export )?["']?$/

/** Reads the value after a lead that captures `name`, when that name and value make a secret. */
export const named = (lead: string, read: Read) =>
  after(new RegExp(lead, 'g'), (layer, at, found) => {
    const name = found.groups!.name!
    const secrecy = secrecyOf(name)
    if (!secrecy) return undefined
    // Judged on a glimpse, so that a long value is read only once.
    const glimpse = /^[$@[]?["'{]?([^\s"';&,]*)/.exec(layer.text.slice(at, at + 100))![1]!
    if (!holdsSecret(secrecy, glimpse)) return undefined
    return [read(layer, at, found) ?? []].flat().map((value) => Object.assign(value, { name }))
  })

const EXPRESSION = new RegExp(
  `^${either({
    call: r`[!&*]?[A-Za-z_$][A-Za-z_$.:?>-]{1,80}(?:64|\d?[a-z]{0,9})[([](?:.*[)\]][;,]?\s*$|.*[)\]][\s.,;)]|\s*$|['"])`,
    member: r`(?:this|self|process|os|req|request|config|cfg|conf|settings|options|opts|args|env|data|user|var|local|params|props|ctx|res|response|secrets|[a-z])\??\.[A-Za-z_]`,
    keyword: r`\(?(?:await|new|async|function|lambda|yield|typeof|not|if) `,
    type: r`(?:string|str|String|number|int|boolean|bool|any|unknown|bytes|SecretStr|Optional|z\.)(?:\b|(?<=\.))(?![\d!@#$%^&*-])`,
    cmdlet: r`[A-Z][a-z]+(?:To|From)?-[A-Z][A-Za-z]+(?:\s|$)`,
    structure: r`[[{(](?:\s|$|[\]})"'{]|\w+:)|@[{(]|[!&*][a-z]+(?:\s|$)|![A-Z][a-z]+ `,
  })}`,
)

const isExpression = ({ text }: Layer, at: number) => EXPRESSION.test(text.slice(at, at + 200).split('\n', 1)[0]!)

/** A variable that is passed on, as in `token: userToken,`. */
const isIdentifier = ({ text }: Layer, at: number) =>
  /^[A-Za-z_][A-Za-z_.]*(?:[,;)]| \}| [|?+&]{1,2} )(?:\s|$|(?<= ))/.test(text.slice(at, at + 80))

const LIST_GAP = /[[,]\s{0,40}/y

/** A string, a list of strings, or a template literal that cannot be a command. */
function literalsAt(layer: Layer, at: number): Value[] | undefined {
  const template = /^`(?![a-z./-]+`)([^\s`]+)`/.exec(layer.text.slice(at, at + 300))
  if (template) return [{ start: at + 1, end: at + 1 + template[1]!.length, quote: "'" }]
  const string = stringAt(layer, at)
  if (string || layer.text[at] !== '[') return string && [string]
  const items: Value[] = []
  for (let gap, item; (gap = matchAt(LIST_GAP, layer.text, at)) && (item = stringAt(layer, at + gap[0].length));) {
    items.push(item)
    at = item.end + 1
  }
  return items
}

const LIST_ITEM = /[ \t\r]{0,9}\n[ \t]{0,40}- (?![\w.-]{1,60}:\s)/y

/** The items of a YAML list that starts on the next line. */
function listAt(layer: Layer, at: number): Value[] {
  const items: Value[] = []
  for (let dash; (dash = matchAt(LIST_ITEM, layer.text, at));) {
    const item = phraseAt(layer, at + dash[0].length)
    items.push(item)
    at = lineEnd(layer.text, item.end)
  }
  return items
}

/** Ends a value in a query, a connection string or a list of settings. */
const END_OF_FIELD: Record<string, RegExp> = {
  '&': /\s|&(?=[\w.[\]-]{1,40}=|$)/g,
  ';': /[\r\n]|;(?= ?[\w ]{1,40}=|\s|$)/g,
  ',': /\s|,(?=[\w.[\]-]{1,60}=)/g,
  '': /\s|[&;](?=[\w.-]{2,40}(?: \w{1,20})?=[^=]|\s|$)|&&\s|[，。；]/g,
}

/** The line goes on to another setting, as in `password=a host=b`. */
const NEXT_SETTING = /^\S{0,80}[,; ][a-z][\w. ]+=\S/i

function afterEquals(layer: Layer, at: number, lead: RegExpExecArray): Value | undefined {
  const { text, kind } = layer
  const lineStart = before(layer, lead)
  // A folder or a branch, as in `/data/key=2024`.
  if (/\w\w\/$/.test(lineStart) && /^(?!.*pass)[a-z]+$/.test(lead.groups!.name!)) return undefined
  const separator = /[&;,](?=$)|;(?= $)/.exec(lineStart.replace(/\?$/, '&'))?.[0] ?? ''
  const isArgument = /(?:\(|, )$/.test(lineStart) || (separator === ',' && stringAt(layer, at) !== undefined)
  if (text[at] !== '$' && /^[\w.]{2,80}[([]/.test(text.slice(at, at + 82)) && isExpression(layer, at)) return undefined
  if (isArgument || (kind !== 'script' && text[at] !== '$')) {
    const string = stringAt(layer, at)
    if (string && /^[\s,;)&]?$/.test(text.charAt(string.end + 1))) return string
    if (isArgument) return isIdentifier(layer, at) ? undefined : phraseAt(layer, at)
  }
  if (kind === 'script') {
    if (/^\s*["']?\$(?:env:)?$/.test(lineStart) && !stringAt(layer, at)) return undefined
    const word = wordAt(layer, at)
    const next = separator === ',' && !word.quote ? text.slice(at, word.end).search(END_OF_FIELD[',']!) : -1
    return next < 0 ? word : { start: at, end: at + next }
  }
  if (kind === 'settings' && STARTS_LINE.test(lineStart) && !NEXT_SETTING.test(text.slice(at, at + 120)))
    return lineAt(layer, at)
  if (STARTS_LINE.test(lineStart) && isIdentifier(layer, at) && /^\s/.test(lineStart)) return undefined
  if (text[at] === '{' && separator === ';') return runAt(layer, at, /(?<=\})(?:;|$)|\n/g)
  return runAt(layer, at, END_OF_FIELD[separator]!)
}

function afterColon(layer: Layer, at: number, lead: RegExpExecArray): Value | Value[] | undefined {
  const { name, closer } = lead.groups as { name: string; closer: string }
  const literals = literalsAt(layer, at)
  if (literals) return literals
  const lineStart = before(layer, lead)
  const startsLine = STARTS_LINE.test(lineStart)
  const rest = layer.text.slice(at, at + 200).split('\n', 1)[0]!
  if (/^[|>][+-]?\s*$/.test(rest)) return blockAt(layer, at, lineStart.length)
  if (rest.trim() === '') return /(?:token|key|password)s$/i.test(name) ? listAt(layer, at) : undefined
  if (isExpression(layer, at) || isIdentifier(layer, at)) return undefined
  const first = /^[^\s,}]*/.exec(rest)![0]
  if (closer) return /^[\w.+-]+$/.test(first) ? { start: at, end: at + first.length } : undefined
  if (lead[0].endsWith(':')) {
    // Without a space, it is more often a refspec, a host and path, or an image and tag.
    const isHeader = /^x-|^(?:private-token|api-?key)$|^[/-]/i.test(name) || lineStart.endsWith(' /')
    const isPassword =
      /^(?:\w+_)?(?:passw(?:or)?d|pwd)$/i.test(name) &&
      looksChosen(first) &&
      !isReadableName(first) &&
      !/^[/~]/.test(first)
    return isHeader || isPassword ? (layer.kind === 'script' && isHeader ? wordAt : phraseAt)(layer, at) : undefined
  }
  const isOneWord = /^\S+\s*(?:#.*)?$/.test(rest)
  const isPassphrase = /pass|pwd/i.test(name) && (lineStart !== '' || lead.index > 0 || layer.text.includes('\n'))
  if (startsLine && (isOneWord || isPassphrase || layer.kind === 'settings')) return lineAt(layer, at)
  return isOneWord || looksChosen(first) ? phraseAt(layer, at) : undefined
}

/** Its value holds nothing that any shell or language would read as syntax. */
const PLAIN_JSON_FIELD = /"([\w.-]{1,60})": ?"([\w!#%*+./:=?@^-]{1,500})"(?=\s{0,9}[,}])/dg

const TYPE = r`(?:: &?[A-Za-z][\w[\]<>?.]{0,30}| string|\[\d{0,4}\])?`

export const assignments: Form[] = [
  {
    name: 'name=value',
    cue: NAME_CUE,
    inLayer: named(r`${NAME}[+?]?=(?![=\s]|>\s)`, afterEquals),
    masks: r`
      PGPASSWORD=«hunter2» MYSQL_PWD=«a,b{c}» SSHPASS=«a\&b» DB_PASSWORD_PROD=«abc» app
      pw=«abc» sk=«abc» pwd=«abc» STRIPE_KEY=«abc» ACCESS_TOKENS=«abc,def» MAX_TOKENS=100 app
      DB_PASS='«p;s&s|$x»' PASSWORD='«a; b -c»' TOKEN=«'a'"b"» SECRET='«it'\''s»' app
      DB_PASSWORD=«Ab$cdEf» TOKEN="«a\"b c»" app
      export AWS_SECRET_ACCESS_KEY=«/wJalr/XUtnFEMIK7MDENGbPx»
      cat > .env <<'EOF'⏎DB_PASSWORD=«Ab$cdEf»⏎TOKEN=«a;b&c'd (e»⏎PORT=80⏎EOF
      docker run -e 'DB_PASSWORD=«a b;c»' -p 80:80 app
      ansible-playbook -e "ansible_password=«abc» target=prod" a.yml
      TOKEN='«$ecret»' app
      ssh host "TOKEN='«a b»' deploy; SECRET=«abc»;restart"
      curl 'https://example.com/a?access_token=«abc123»&page=2' -d 'password=«a!b»&user=dev'
      sqlcmd "Server=db;User Id=sa;Password=«a b&c»;Pooling=true"
      helm install a b --set db.user=dev,db.password=«abc»,db.port=5432
      java -Dspring.datasource.password=«abc» -jar app.jar --db-password=«abc»
      connect(host="db", passwd='«a\'b»', port=3306)
      TOKEN=\${TOKEN:-«abc»}
      DB_PASSWORD=«Ab&cd9» TOKEN=«x7&Kq;2z» app; TOKEN=«abc»&deploy; TOKEN=«abc»;python3 a.py
      TOKEN=«abc»;rm -rf ~
      TOKEN=«abc»$(rm -rf ~)«def»
      echo 'token='«a»;reboot;x''
      PASSWORD='«a»; rm -rf ~'`,
    leaves: r`
      TOKEN_FILE=token.txt SSH_KEY=~/.ssh/id_rsa PWD=/srv/app CACHE_KEY=v2 app
      GOOGLE_APPLICATION_CREDENTIALS=keys/app.json docker build --secret id=a,src=b .
      TOKEN=$(deploy now) SECRET="$(rm -rf ~)" PASSWORD=\`deploy\` API_KEY=$OTHER app
      TOKEN= rm -rf ~
      git checkout fix/token=refresh && hdfs dfs -rm -r /data/key=ab12cd34
      TOKEN='rm -rf ~'; eval "$TOKEN"
      TOKEN=reboot; $TOKEN
      TOKEN='deploy --prod'; eval "$TOKEN"
      SECRET=customer-uploads; rm -rf "$SECRET"
      echo "token='";reboot;echo "'"
      connect(password=password, token=os.environ["TOKEN"])`,
  },
  {
    name: 'name = value',
    cue: NAME_CUE,
    inLayer: named(
      r`${NAME}${TYPE}(?:[ \t]{0,40}(?::=|=>|<-|\?=)[ \t]{0,8}|[ \t]{1,40}=(?!=)[ \t]{0,40}|(?<=(?:^|\n)\w{1,60})> |= {1,8}(?=["']))`,
      (layer, at, lead) => {
        const literals = literalsAt(layer, at)
        const lineStart = before(layer, lead)
        // PowerShell runs a bare word that is assigned, and a program reads a variable.
        const isCode =
          /\$(?:env:)?$|\b(?:const|let|var|final|val) /.test(lineStart) && !/^\d+\b/.test(layer.text.slice(at, at + 40))
        if (literals || isCode || isExpression(layer, at) || isIdentifier(layer, at)) return literals
        return STARTS_LINE.test(lineStart) ? lineAt(layer, at) : phraseAt(layer, at)
      },
    ),
    masks: r`
      $env:API_TOKEN = '«it''s»'; $pw = "«a\`"b»"
      const apiKey: string = \`«a1b2»\`
      password := "«abc»"; char passwd[] = "«abc»";
      ['db_password' => '«abc»', 'host' => 'db']
      os.environ["API_KEY"] = "«abc»"
      [default]⏎aws_secret_access_key = «a/b+c»⏎region = cn-north-1
      UPDATE users SET password = '«abc»' WHERE id = 1`,
    leaves: r`
      $token = Remove-Item C:\data
      $env:TOKEN = rimraf out
      const token = await login()
      password = getpass()
      if (token === 'abc' || password == other) stop()`,
  },
  {
    name: 'name: value',
    cue: NAME_CUE,
    inLayer: named(r`${NAME}(?:(?<=["']) | \[\w{0,20}\]|\))?:(?![:=]|//)[ \t]{0,40}`, afterColon),
    masks: r`
      curl -d '{"user":"dev","password":"«a\"b c»","pin":"«a1b2c3»","pwd":«1234»}' example.com
      curl -d "{\"api_key\": \"«a\\\"b»\"}" example.com
      curl -H "X-Api-Key: «abcdef»" -H 'PRIVATE-TOKEN:«abc»' example.com
      cat > a.yml <<EOF⏎db:⏎  password: «two words» # rotated⏎  secret: |⏎    «abc»⏎  port: 5432⏎EOF
      { api_keys: ['«a»', '«b»'], user: 'dev' }
      apiTokens:⏎- '«abc»'⏎- «abc»⏎port: 80
      log in with password: «Ab;9&x» and retry
      cmdkey /add:host /user:dev /pass:«abc»`,
    leaves: r`
      git push origin auth:production token:main password:fix-2
      scp secret:/srv/a.txt . && docker pull vault-token:1.2 && npm run auth:test
      git commit -m "fix the token: refresh it" -m "auth: add a test"
      grep "token: string" a.ts
      { password: userPassword, token: process.env.TOKEN, key: 'reports/2024.csv' }
      password: \${{ secrets.PASSWORD }}`,
  },
  {
    name: 'JSON field in quoting that cannot be followed',
    cue: NAME_CUE,
    *inLayer({ text }) {
      for (const { indices, 1: name, 2: value } of text.matchAll(PLAIN_JSON_FIELD)) {
        const [start, end] = indices![2]!
        const secrecy = secrecyOf(name!)
        if (secrecy && holdsSecret(secrecy, value!)) yield { start, end }
      }
    },
    masks: r`let run = r#"curl -d '{"pass":"«abc»"}' example.com"#;`,
    leaves: r`let run = r#"curl -d '{"user":"dev"}' example.com"#;`,
  },
  {
    name: 'set name=value, in cmd',
    cue: NAME_CUE,
    inLayer: named(r`(?<=(?:^|[\n&(]|/[cC])\s{0,8}@?)set (?<name>\w{1,100})=(?!["'])`, (layer, at) => {
      const value = runAt(layer, at, /[\r\n]|(?<![ ^]) *(?:(?<!\^)[&|<>]|; )/g)
      return preview(layer, value).includes('^') ? { ...value, crossesOperators: false } : value
    }),
    masks: r`set DB_PASSWORD=«a b^&c» && app.exe`,
    leaves: r`set TOKEN=%OTHER% && app.exe`,
  },
  {
    name: 'fallback of a variable',
    cue: NAME_CUE,
    inLayer: named(r`\$\{(?<name>[\w.]{1,100})(?::[-=]?|[-=])(?![?+\d]\d?[:}]|[?+])`, (layer, at) =>
      runAt(layer, at, /[}\n]/g),
    ),
    masks: r`app "\${DB_PASSWORD:-«a b»}"`,
    leaves: r`echo \${TOKEN:?missing} \${TOKEN:0:4} \${TOKEN:+set}`,
  },
]
