import { after, captured, either, type Form, preview, r } from '../form.ts'
import { matchAt } from '../quoting.ts'
import { lineAt, phraseAt, runAt, stringAt } from '../values.ts'

const USER = r`[^\s/:'"?]{0,100}`
/** Any character of a password, which stops short of a query and of the next address. */
const IN_PASSWORD = r`(?!://|\?\w{1,30}=)`
const HOST = r`@(?!sha256:)(?=[\w$[{<(/%])`

const USER_INFO = either({
  password: r`://${USER}:((?:${IN_PASSWORD}[^\s/]){1,256})${HOST}`,
  passwordWithSlash: r`://${USER}:(?!(?:\d{1,5}|\$\{?\w{1,40}\}?)?/)((?:${IN_PASSWORD}\S){1,256}?)${HOST}(?=[\w.-]{1,200}(?:[:/\s]|$))`,
  tokenAsUser: r`://(?=[\w-]{0,40}\d)([\w-]{20,200})@`,
  natsToken: r`(?<=nats)://([^\s/:@]{1,200})@`,
})

const DSN = either({
  go: r`(?<![\w.:/-])[\w.-]{1,60}:(?!//)([^\s:]\S{0,200}?)@(?:(?:tcp[46]?|unix|cloudsql)?\([\w./:$%{}-]{1,200}\)(?:/|\s|$)|/\w{1,60}(?:[?\s]|$))`,
  jdbcOracle: r`:(?:thin|oci):\w{1,60}/(\S{1,200})@`,
  anyHost: r`(?<![^\s=[])[\w./\\-]{1,60}:(?=[^\s@]{0,60}[A-Z!#%^&*])([^\s/:]{1,200})(?<!['\x22])@(?!sha256:)\w`,
  hostAndPort: r`(?<![^\s=])[\w.-]{1,60}:(?!//)([^\s/:]{1,200})@[\w.-]{1,100}(?::\d{2,5}\b|/\w)`,
})

const ORACLE_TOOLS = '(?:sqlplus|sqlldr|expdp|impdp|exp|imp|rman|dgmgrl|disql|dexp|dimp|conn)'
const ORACLE_PASSWORD = r`("[^"\n]{1,200}"|[^\s;|&/"]{1,200}(?=@)|[^\s@;|&/"]{1,200}(?![^\s;|&]))`

const SIGNS = r`(?:key|sig|code|ticket|[\w-]{0,8}signature)`
const IN_REQUEST = either({
  signature: r`[?&]${SIGNS}=(?=[^&\s]{0,40}\d)([\w%+=-]{8,}[\w%+/=.-]*)`,
  afterUser: r`[?&]u=[^&\s]{1,100}&p=([^&\s]+)`,
  bearer: r`\b(?:bearer|appcode) +(?=[\w.-]{0,40}\d)([\w.~+/=|-]{12,})`,
})

const SCHEME =
  /(?:bearer|basic|token|digest|(?:api-?)?key|bot|ntlm|negotiate|oauth|client-id|ssws|splunk|appcode|qbox|qiniu|oss|upyun|[A-Z][A-Za-z]{1,15}(?:[\d-][\w-]{1,24})?) +(?=[^\s;&|-])/iy
const HEADER = r`\\{0,3}["']?\]?(?: ?(?::|=>?) {0,8}|(?<=["']), ?(?=["']))`

export const addresses: Form[] = [
  {
    name: 'user and password in an address',
    cue: '://[^/]{0,100}[:@]',
    inLayer: captured(new RegExp(USER_INFO, 'dg')),
    masks: r`
      git clone https://dev:«p@ss»@example.com/a.git
      redis://:«hunter2»@localhost:6379
      psql 'postgres://dev:«a&b$c»@db/shop' "postgres://dev:«a(b);c»@db/shop"
      DATABASE_URL='mysql://dev:«a/b#c»@db:3306/shop' app
      git clone https://«a1a1a1a1a1a1a1a1a1a1a1a1»@example.com/a.git`,
    leaves: r`
      git clone git@example.com:a/b.git && curl http://localhost:3000/@me
      curl 'https://example.com:8443?to=a@example.com'
      git clone "https://dev:$TOKEN@example.com/a.git"
      skopeo inspect docker://alpine:3@sha256:e3b0c44298fc`,
  },
  {
    name: 'data source name',
    cue: r`:[^\s:]{1,200}@`,
    inLayer: captured(new RegExp(DSN, 'dg')),
    masks: r`
      sql.Open("mysql", "root:«p@s/s»@tcp(db:3306)/shop")
      DSN='root:«pw»@unix(/tmp/mysql.sock)/shop' app
      jdbc:oracle:thin:scott/«tiger»@db:1521:orcl
      psexec.py corp/dev:«Hunter2»@host whoami
      curl -x dev:«hunter2»@proxy:8080 example.com`,
    leaves: r`
      docker pull app:1.2@sha256:e3b0c44298fc
      npm install old@npm:lodash@4
      scp a.txt dev@host:/srv`,
  },
  {
    name: 'Oracle logon',
    cue: r`\b${ORACLE_TOOLS}\b`,
    inLayer: captured(
      new RegExp(r`\b${ORACLE_TOOLS}(?: -\w{1,9}| target)* (?:userid=)?\w{1,60}/${ORACLE_PASSWORD}`, 'dgi'),
    ),
    masks: r`sqlplus -s scott/«t@ger»@db:1521/orcl && expdp system/«"a@b"» schemas=shop`,
    leaves: r`sqlplus / as sysdba @scripts/drop.sql`,
  },
  {
    name: 'query or bearer token',
    cue: r`[?&]${SIGNS}=|&p=|bearer`,
    inLayer: captured(new RegExp(IN_REQUEST, 'dgi')),
    masks: r`
      curl 'https://example.com/a?sv=2&sig=«a1a1%2Ba1a1»&sp=r' 'http://db:8086/write?u=dev&p=«a!b»&precision=s'
      send Bearer «a1a1a1a1a1a1a1» with it`,
    leaves: r`
      curl 'https://example.com/a?key=reports/2024.csv&code=200&p=2'
      git commit -m "accept bearer authentication"`,
  },
  {
    name: 'authorization header',
    cue: 'authorization',
    inLayer: after(new RegExp(r`(?<![a-z])authorization${HEADER}`, 'gi'), (layer, at, lead) => {
      const string = stringAt(layer, at)
      const start = string?.start ?? at
      const scheme = matchAt(SCHEME, layer.text, start)?.[0].length ?? 0
      // The whole of a string is the header, so its parameters are secret too.
      const isWhole = layer.kind !== 'script' && /^(?:proxy-)?$/i.test(layer.text.slice(0, Math.min(lead.index, 9)))
      const value = string ? { ...string, start: start + scheme } : (isWhole ? lineAt : phraseAt)(layer, start + scheme)
      const text = preview(layer, value)
      const isProse =
        !string && !isWhole && !/^(?:bearer|basic)/i.test(layer.text.slice(start, start + 6)) && /^[a-z]*$/.test(text)
      const isCode = /^\x60?\w+ \$\{/.test(text) || (!string && !isWhole && /^[\w.]+[([<]/.test(text))
      return isProse || isCode || /^(?:bearer|basic|token) *$/i.test(text) ? undefined : value
    }),
    masks: r`
      curl -H "Authorization: Bearer «abc.def»" -H 'proxy-authorization: Basic «ZGV2OnB3»' example.com
      curl -H "Authorization: APPCODE «3f2a9c»" -H 'Authorization:«a1b2c3»' example.com
      curl -H 'Authorization: TC3-HMAC-SHA256 «Credential=a/b, Signature=c»' example.com
      fetch(url, { headers: { Authorization: 'Bearer «12|abc»' } })
      request.Header.Set("Authorization", "Token «abc»")`,
    leaves: r`
      curl -H "Authorization: Bearer $TOKEN" example.com
      curl -H "Authorization: Bearer $(cat token.txt)" example.com
      git commit -m "fix authorization: check the owner"
      headers = { 'Authorization': 'Bearer ' + token }`,
  },
  {
    name: 'cookie',
    cue: 'cookie',
    inLayer: after(
      new RegExp(r`\bcookie${HEADER}(?=["']?[\w.-]{1,60}=)`, 'gi'),
      (layer, at) => stringAt(layer, at) ?? runAt(layer, at, /[\r\n]|(?<!;)\s|;(?! ?[\w.-]{1,60}=)/g),
    ),
    masks: r`
      curl -H 'Cookie: «sid=a!b; theme=dark»' example.com
      get(url, headers={"Cookie": "«sid=abc»"})`,
    leaves: r`git commit -m "cookie: set the path"`,
  },
]
