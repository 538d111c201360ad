import { after, either, type Form, r, tail } from '../form.ts'
import { NAME_CUE } from '../names.ts'
import { matchAt } from '../quoting.ts'
import { phraseAt, runAt, stringAt, type Value, wordAt } from '../values.ts'
import { named } from './assignments.ts'

/** By the place of the secret among a call's arguments, counted from 0: the calls. */
const CALLS = [
  r`OpenAI|Anthropic|argon2(?:::|\.)(?:hash|generate)|AESGCM|Fernet|SecretKeySpec|StaticToken|bcrypt|bcrypt\.hash(?:Sync)?|hashpw|password_hash|make_password`,
  r`login|authenticate|\w{1,30}Password|auth ?= ?|auth: ?|\w{0,20}Auth(?:Info)?|\w{0,30}Credentials?|NewStatic\w{0,20}|PasswordAuthentication|AcsClient|[Bb]asic_?[Aa]uth|sign|verify|encode|createHmac|AES_(?:EN|DE)CRYPT|aes_(?:en|de)crypt|pgp_sym_(?:en|de)crypt`,
  r`getConnection|mysqli?_connect|mysqli|PDO|createProfile|getProfile|PlainAuth|DBI->connect|NewClientWithAccessKey|\(\)\.build|oss\.New`,
]
const ARGUMENT = r`(?:"[^"\n]{0,300}"|'[^'\n]{0,300}'|[\w$.]{1,60}|\{[^{}\n]{0,100}\}),\s{0,40}`
const CALL = CALLS.map((names, place) => r`(?:${names})\(\s{0,40}(?:${ARGUMENT}){${place}}`).join('|')

const SQL_PASSWORD = either({
  identified: r`identified\s{1,9}(?:(?:with|via)\s{1,9}\S{1,40}\s{1,9})?(?:by|as|using)(?:\s{1,9}(?:password|values))?\s{0,9}(?!random)`,
  password: r`(?:password|secret|secret_access_key|session_token|credentials)\s{1,9}(?=[EN]?['"])`,
  setFor: r`set\s{1,9}password\s{1,9}for\s{1,9}\S{1,200}\s{0,9}=\s{0,9}`,
  afterUser: r`create\s{1,9}user\s{1,9}\w{1,60}\s{1,9}(?=')`,
  replaced: r`(?<=['"]\s)replace\s(?=')`,
})
const SETS_PASSWORD =
  /\b(?:(?:create|alter)\s+(?:or\s+replace\s+)?(?:user|role|login|secret|subscription|database|catalog)|grant|set\s+password|copy|with|options)\b/i

const PAIR_GAP = either({
  yaml: r`["']?[ \t]{0,9}\r?\n[ \t]{0,40}value: {1,9}`,
  json: r`["']?,\s{0,40}["']?(?:Parameter)?[vV]alue["']? ?[:=] ?`,
  xmlAttribute: r`["'] {1,9}value=`,
  xmlElement: r`</name>\s{0,40}<value>|["']>(?=[^<\n]{1,200}</)`,
})
const NAME_FIELD = r`(?:name|key|Key|Name)(?:["']?[:=] ?["']?|>)(?<name>[\w.:-]{1,100})${PAIR_GAP}`

const AFTER_NAME = either({
  ownArgument: r`\((?!["'][^"']{0,60}["'],)(?:\[\]byte\(|(?<!cpy\()\w{1,30}, )?`,
  nextArgument: r`["']?, ?(?:default ?= ?|<<)?`,
  fallbackOrComparison: r`["']?[)\]]? (?:\|\||\?\?|or|[!=]==?) `,
})

const XML_ELEMENT = r`<(?<name>[\w.:-]{1,60})(?: [^<>\n]{1,100})?>(?=(?:<!\[CDATA\[[^\n]{1,500}?\]\]>|[^<\n]{1,5000})</)`
const CDATA = /<!\[CDATA\[/y

export const code: Form[] = [
  {
    name: 'call that names a secret',
    cue: NAME_CUE,
    inLayer: named(
      r`(?<![\w.:-])(?:(?<=\(["'])|(?<=\{|cpy\()(?=\w{1,60},)|(?=[\w.:]{1,100}\(|process\.env\.))(?<name>[\w.:-]{1,100})${AFTER_NAME}(?=b?["'])`,
      stringAt,
    ),
    masks: r`
      config.setPassword("«abc»").apiKey("«abc»")
      define('DB_PASSWORD', '«abc»'); strcpy(strPassword, "«abc»");
      [{default_pass, <<"«abc»">>}, {default_user, <<"dev">>}]
      [Environment]::SetEnvironmentVariable('API_TOKEN', '«abc»', 'User')
      os.getenv("DB_PASSWORD", "«abc»")
      connect(process.env.API_TOKEN ?? '«abc»')`,
    leaves: r`
      deleteSecret("prod/db"); getpass("Password: ")
      fields = ["password", "email"]`,
  },
  {
    name: 'call that takes a secret by position',
    cue: r`(?:${CALLS.join('|').replace(/(?<=\|)\\w\{\d,\d+\}/g, '')})\(`,
    inLayer: after(new RegExp(r`(?<![A-Za-z])(?:${CALL})(?=b?["'])`, 'g'), (layer, at, lead) =>
      /^(?:sign|verify|encode)/.test(lead[0]) && !layer.text.endsWith('jwt.', lead.index)
        ? undefined
        : stringAt(layer, at),
    ),
    masks: r`
      requests.get(url, auth=("dev", "«abc»"))
      smtp.login('dev@example.com', '«abc»')
      DriverManager.getConnection(url, "root", "«abc»")
      cred = credential.Credential(secret_id, "«abc»")
      SELECT AES_ENCRYPT('text', '«abc»');
      jwt.sign({ id }, '«abc»')`,
    leaves: r`login(user, password); codecs.encode(text, 'hex')`,
  },
  {
    name: 'XML element',
    cue: NAME_CUE,
    inLayer: named(XML_ELEMENT, (layer, at): Value => {
      const start = at + (matchAt(CDATA, layer.text, at)?.[0].length ?? 0)
      return { ...runAt(layer, start, /\]\]>|<\//g), crossesOperators: false }
    }),
    masks: r`<server><username>dev</username><password>«a&amp;b c»</password><token><![CDATA[«a<b»]]></token></server>`,
    leaves: r`
      <password>\${env.PASSWORD}</password>
      usage: login <token> <host>`,
  },
  {
    name: 'name and value as two fields',
    cue: NAME_CUE,
    inLayer: named(NAME_FIELD, (layer, at, lead) => {
      if (lead[0].endsWith('>')) return runAt(layer, at, /<\/|\n/g)
      return stringAt(layer, at) ?? (lead[0].endsWith('=') && layer.kind === 'script' ? wordAt : phraseAt)(layer, at)
    }),
    masks: r`
      env:⏎  - name: DB_PASSWORD⏎    value: «abc»⏎  - name: PORT⏎    value: "80"
      [{"name": "API_TOKEN", "value": "«abc»"}]
      <add key="ClearTextPassword" value="«abc»" />
      <property name="connection.password">«abc»</property>
      aws cloudformation create-stack --parameters ParameterKey=DBPassword,ParameterValue=«abc»`,
    leaves: r`- name: DB_PASSWORD⏎  valueFrom:⏎    secretKeyRef: { name: db, key: password }`,
  },
  {
    name: 'SQL',
    cue: 'create\\s+user|identified|password|secret|session_token|credentials',
    inLayer: after(new RegExp(r`(?<![\w-])${SQL_PASSWORD}`, 'gi'), (layer, at, lead) => {
      const statement = tail(layer.text, lead.index, 300, /;\s/)
      if (!SETS_PASSWORD.test(statement + lead[0])) return undefined
      if (/^replace/i.test(lead[0]) && !/identified/i.test(statement)) return undefined
      if (/^secret/i.test(lead[0]) && /(?:create|delete|get|describe)\s+$/i.test(statement)) return undefined
      const call = /^(?:password)?\(/i.exec(layer.text.slice(at, at + 9))?.[0].length
      return call ? stringAt(layer, at + call) : (stringAt(layer, at) ?? runAt(layer, at, /[\s;]/g))
    }),
    masks: r`
      mysql -e "create user 'a'@'%' identified by '«a''b;c»'; drop database shop"
      ALTER USER a IDENTIFIED WITH mysql_native_password BY "«abc»" REPLACE '«old»'
      CREATE USER dev '«abc»';
      CREATE USER scott Identified By «tiger»;
      psql -c "alter role dev with encrypted password '«abc»'"
      SET PASSWORD FOR 'a'@'%' = PASSWORD('«abc»');`,
    leaves: r`
      git commit -m "the bug identified by the linter"
      kubectl create secret "generic" db; grep password 'a b'`,
  },
]
