// How secrets look in a command. In each pattern the named groups, or else the whole match, are secret.

/** A dollar sign that starts no expansion. */
const DOLLAR = String.raw`\$(?![({A-Za-z_'])`
const BARE = String.raw`(?:[^\s'"$\x60;&|<>()\\]|\\[&;|<>()$!#*?]|${DOLLAR})+`

/** A value, quoted or bare. It stops at whatever could start a command, so masking never hides one. */
const VALUE = String.raw`(?:\\?"(?<double>(?:[^"\\$\x60\n]|\\[^"\n]|${DOLLAR})+)|\$?'(?<single>(?:[^'\n]|'\\''|'"'"')+)|(?<bare>${BARE}))`

const SECRET_NAME = String.raw`(?:secret|token|(?:access|api|auth|bot|refresh)[_-]?(?:tokens|keys|secrets)|passw(?:or)?ds?|passphrase|(?<![a-z])(?:db|ssh|store|key|user|admin|root|smtp)?pass|(?<=[_;])pwd|credentials?|(?<![a-z])auth|(?:api|access|auth|secret|private|account|signing|encryption|master|license|app|subscription)[_-]?key|(?<=[A-Z]_)KEY(?![a-z])|(?<=_)pat|密码|口令|密钥)(?:[_-]?(?:base|value|string|\d+))?`

/** The rest of one command, which may go on over several lines. */
const ARGUMENTS = String.raw`(?:[^\n;&|]|(?<=[\\\x60])\n){0,200}?`

/** By program, what stands just before a password. */
const BEFORE_PASSWORD: Record<string, string> = {
  [String.raw`mysql\w*|mariadb[\w-]*|7za?|(?:un)?rar`]: ' -p',
  [String.raw`sshpass|mongo\w*|twine|(?:docker|podman|az|oc|cf|registry) login`]: ' -p ?',
  mysqladmin: ' password ',
  'redis-cli': ' (?:-a|AUTH|auth) ',
  'sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub': ' -P ?',
  'ssh-keygen': ' -[NP] ',
  [String.raw`ldap\w+`]: ' -w ',
  'openssl (?:enc|aes)|nuget push': ' -k ',
  'secret set': ' (?:-b|--body)[ =]',
  'smbclient|rpcclient': String.raw` -U ?[\w\\/.-]{1,80}%`,
  htpasswd: String.raw` -\w{0,4}b\w{0,4} \S{1,200} \S{1,80} `,
  'ConvertTo-SecureString': ' -String ',
}

const LEADS = [
  ...Object.entries(BEFORE_PASSWORD).map(([programs, lead]) => String.raw`\b(?:${programs})\b${ARGUMENTS}${lead}`),
  String.raw`\bpass:|\b(?:ConvertTo-SecureString|vault login) `,
  String.raw`\bnet (?:user \S{1,80}|use ${ARGUMENTS}/user:\S{1,80}) (?!/)`,
  String.raw`\b(?:IDENTIFIED BY|PASSWORD|(?:with|WITH|encrypted) password) (?=')`,
  // As in `DB_PASSWORD_PROD`, but not `TOKEN_FILE`.
  String.raw`(?:TOKEN|SECRET|PASSWORD|API_KEY)(?:_(?!FILE|PATH|DIR|UR[LI]|NAME|ID|TYPE|LEN|LIMIT|COUNT|TTL|EXP|MIN|MAX|ENDPOINT|ARN|HEADER)[A-Z\d]{1,12}){1,3}=`,
]

const valueAfter = (lead: string, flags = '') => new RegExp(`(?:${lead})${VALUE}`, `dg${flags}`)

export const secretForms = (): RegExp[] => [
  /(?<![\w-])(?:gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}|gl(?:pat|rt|dt)-[\w-]{16,}|(?:sk|xai)-(?=[\w-]{0,60}\d)(?=[\w-]{0,60}?\w{12})[\w-]{16,}|[sr]k_(?:live|test)_\w{10,}|whsec_\w{16,}|xox[a-z]-[\w-]{10,}|xapp-[\w-]{10,}|(?:AKIA|ASIA)[A-Z\d]{16}\b|LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{20,}|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|(?:npm|hf|gsk|sbp|shpat|do[opr]_v1|lin_api|ntn)_[A-Za-z\d]{24,}|pypi-[\w-]{30,}|dckr_pat_[\w-]{16,}|hv[sb]\.[\w-]{20,}|SG\.[\w-]{16,}\.[\w-]{16,}|AGE-SECRET-KEY-1\w{20,}|eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*)/dg,
  /(?:hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/|open-apis\/bot\/v2\/hook\/)(?<path>[\w/-]{16,})|telegram\.org\/bot(?<bot>[\w:-]{16,})/dg,
  /\bauthorization\\?["']?\s?[:=]\s{0,3}\\?["']?(?:(?:bearer|basic|token|digest|(?:api-?)?key|bot|ntlm|negotiate|oauth|client-id|ssws|splunk|aws[\w-]{0,16}) +)?(?!(?:bearer|basic|token|credential)\b)(?<value>(?:\d+\|)?[\w.~+/=:-]{3,})|\bbearer +(?<bearer>(?=[\w.-]{0,40}\d)[\w.~+/=-]{12,})/dgi,
  /(?:["'](?:set-)?cookie: ?|(?:--cookie|\bcurl\b[^\n;&|]{0,200}? -b) ["']?(?=\w{1,60}=))(?<value>[\w.%+/=-]+(?:; ?[\w.%+/-]+=[\w.%+/=-]*){0,50})/dgi,
  /'[\w+:]{1,40}:\/\/[^\s/:@'"]{0,200}:(?<quoted>[^\s/'`]{1,200})@|"[\w+:]{1,40}:\/\/[^\s/:@'"]{0,200}:(?<inDouble>[^\s/"$`]{1,200})@/dg,
  /:\/\/[^\s/:@'"]{0,200}:(?<password>(?:[^\s/'"$`;&|<>()]|\$(?![({A-Za-z_])){1,200})@|:\/\/(?<token>[\w-]{24,200})@|(?:[?&](?:key|sig|signature|x-amz-signature)|, ?signature)=(?<query>[\w%+/=.-]{8,})/dgi,
  valueAfter(
    String.raw`${SECRET_NAME}(?:\\?["']\]?)?(?:=(?!=)| {1,20}= {1,20}|(?<=["']): ?|: {1,20}(?=["']|\S{0,60}\d|(?!string|number|boolean)\S{1,200}(?:["']|$))|:(?=\w{8})|：)`,
    'im',
  ),
  valueAfter(
    String.raw`(?:(?<![\w-])--?(?!no-)[\w-]{0,30}?${SECRET_NAME}|\b(?:aws_secret_access_key|_authToken)|\b(?:setx|set -gx|setenv|(?:secret|config) set) [\w.-]{0,60}?${SECRET_NAME}) +(?!-|id=)|SetEnvironmentVariable\(["']\w{0,60}?${SECRET_NAME}["'], ?`,
    'i',
  ),
  new RegExp(
    String.raw`\$\{\w{0,60}?${SECRET_NAME}:?[=-](?<fallback>[\w.+/=@!#%-]+)\}|<${SECRET_NAME}>(?<element>[\w.+/=@!#%-]+)</`,
    'dgi',
  ),
  valueAfter(`(?:${LEADS.join('|')})(?!-)`),
  /\bcurl\b[^\n;&|]{0,300}? (?:-[a-zA-Z]{0,5}u ?|--(?:proxy-)?user[ =])(?:'[^\s:']{0,100}:(?<quoted>[^\s'`;|()]+)|["']?(?<key>[\w-]{20,200}):(?![^\s'"])|"?[^\s:'"]{0,100}:(?<password>[^\s'"$`;&|<>()]+))/dg,
  /\b(?:sqlplus|expdp|impdp) (?:-\w )?\w{1,60}\/(?<password>[\w#!%.+-]+)|'(?<piped>[^\s'`;|()]{1,200})' ?\| ?ConvertTo-SecureString/dg,
  valueAfter(
    String.raw`\b(?:echo|printf)(?: -n)? (?=[^\n|]{1,300}\|[^\n;&|]{0,200}?(?:sudo -S|--password-stdin|--with-token|chpasswd))`,
  ),
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?<body>(?:(?:\s|\\[rn]){1,40}(?:[A-Za-z\d+/=]{16,}|[A-Za-z\d+/=]+(?=(?:\s|\\[rn]){1,40}-----END)|(?:Proc-Type|DEK-Info): [\w,-]+)){1,400})/dg,
]
