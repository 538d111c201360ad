// For programs and functions that are in no table. The less a value looks like a password, the more its place must say.
import { either, type Form, r } from '../form.ts'
import type { Layer } from '../layer.ts'
import { lookOf } from '../looks.ts'
import type { Value } from '../values.ts'
import { isDangerous } from '../visible.ts'

const anyOf = (flags: string, parts: Record<string, string>) => new RegExp(either(parts), flags)

/** A short string with no space, or a word that is neither called nor assigned to. */
const CANDIDATE = anyOf('g', {
  string: r`(?<=['"])[^\s'":,][^\s'":]{5,199}(?=['"])`,
  word: r`(?:(?<![\w!@#$%^*+./\\~-])|(?<= -[pPk]))[A-Za-z\d][\w!@#$%^*+./~-]{4,198}[\w!@#$%^*+]={0,2}(?![\w(\\=/!@#$%^*+-]|\.\w)`,
})

const USER = r`(?<![a-z-])(?:root|admin\w{0,9}|sa|postgres|guest|(?:my|db|test)?_?user_?(?:name|\d)?)`
const HINT = r`pass|obscure|ssid|psk|regist|enroll|Client\(|pwd|secret|token|key|auth|cred|log[io]n|sign.?in|connect|crypt|licen|unlock|密|口令|令牌|登录|账号`

/** What stands just before a password, even a weak one. */
const BEFORE_PASSWORD = anyOf('i', {
  optionAfterUser: r`\s(?:--?|/)(?:[ul]|user(?:name)?|login)[ =]?\S+ (?:.* )?[-/](?:p|w |[ou]?pw) ?(?<= |-p)$`,
  argumentAfterUser: r`(?:${HINT})[^[\n]*(?:${USER}["'], ?| ${USER} (?:/ )?)$`,
  argumentOfPasswordCall: r`(?:passw(?:or)?d|auth|login)\w{0,12}\(["'][^"']+["'], ?$`,
  operandOfPasswordVerb: r`\s(?:[a-z_-]*passw(?:or)?d|add[_-]?user) [\w@.][\w@.-]* $`,
  userAndSlash: r`${USER} / $`,
  answerToPrompt: r`assword[^]{0,20}\bsend(?:line\(| )$`,
  chinese: r`(?:密码|口令)[\u4e00-\u9fff]{0,6}[是为成] ?$`,
})
const AFTER_PASSWORD = /^["']? ?(?:这个|作为?|当作?|as (?:the |my |a )?)(?:密码|口令|password)/

/** What may stand near a value that looks like nothing but a secret. */
const NEAR_SECRET = anyOf('i', {
  hint: HINT,
  user: USER,
  shortOption: r`\s-(?:[kps] ?|[ou]?pw )$`,
  encoded: r`\| ?base64`,
})

/** What stands before a target, whatever that looks like. */
const BEFORE_TARGET = anyOf('i', {
  program: r`^\s*(?:sudo )?(?:cd|cat|touch|mkdir|cp|mv|ls|ln|ch(?:own|mod)|install|rsync|scp|ssh|git|grep|rg|find|tar|sed|diff|tmux)\s(?!.*[|>])`,
  verb: r`(?<![a-z])(?:(?:delete|remove|destroy|drop|purge|unlink|terminate)(?![^]*\n)|(?:rm|rmdir|del|kill|stop|get|show|describe|inspect|cancel|disable|update|where|truncate|restart|logs) .*$)`,
  label: r`(?:(?<![a-z])(?:u?u?ids?|sha\d*|rev|ref|tag|db)|(?<!echo )-(?:[uhndo]|user)|[a-z](?<!ss)id|name(?<!\s\w*username)|hash|digest|commit|version|branch|bucket|host|table|database|project|file|path|dir|etag|integrity|pub(?:lic)?.?key)["']?(?:[=(]|: | = | )$`,
  address: r`://\S*$|(?<![\w.@-])[\w.-]+\.\w+:$`,
})
/** In these, an operand is a database or a container. So is the word after `-p`, unless it looks like nothing else. */
const TAKES_DATABASE = /\b(?:mysql\w*|mariadb[\w-]*|psql|pg_\w+|(?:create|drop)db|docker) [^"'(]*$/

const WEAK_CUE = new RegExp(r`${HINT}|assword| [-/](?:p|w|[ou]?pw) | / `, 'i')
const CUE = new RegExp(r`${WEAK_CUE.source}|${USER}|base64| -[kps]`, 'i')
const PIECE = /[A-Za-z\d!@#$%^&*]{6,200}/g
const mayBeSecret = (piece: string, text: string) =>
  lookOf(piece) === 'strong' || (lookOf(piece) && WEAK_CUE.test(text))

/** So much is read on each side of a value. */
const REACH = 160

function* guesses({ text, quoting }: Layer): Generator<Value> {
  for (const { 0: written, index: start } of text.matchAll(CANDIDATE)) {
    const value = written.replace(/\\[rn]$/, '')
    const look = lookOf(value)
    if (!look) continue
    const isString = quoting.endOf(start - 1) === start + written.length + 1
    if (!isString && quoting.isInside(start)) continue
    const end = start + value.length
    const near = text.slice(Math.max(0, start - REACH), start - Number(isString))
    // The statement so far. It goes on over a line end only in a list or a continued command.
    const before = near.split(/&&|\|\||[;|] |(?<![\\,([:])\n(?!\s*- )/).at(-1)!
    const after = text.slice(end, end + REACH).split(/\n|&&|; /, 1)[0]!
    if (before.endsWith(':') && /@[a-z][\w./-]*$/.test(value)) continue
    const isPlaced = BEFORE_PASSWORD.test(/\bsend/.test(before) ? near : before) || AFTER_PASSWORD.test(after)
    const isSecret =
      look === 'weak'
        ? isPlaced && !TAKES_DATABASE.test(before)
        : isPlaced || NEAR_SECRET.test(before) || NEAR_SECRET.test(after)
    if (!isSecret) continue
    const isOptionsValue = isPlaced && /\s[-/]\w+ ?$/.test(before)
    const isRisky = () => !isString && isDangerous(before + value)
    if (isOptionsValue || !(BEFORE_TARGET.test(before) || TAKES_DATABASE.test(before) || isRisky()))
      yield { start, end, quote: isString ? text[end] : undefined, name: /(\w+)=$/.exec(before)?.[1] }
  }
}

export const guess: Form = {
  name: 'value that looks like a password, where one would stand',
  cue: { test: (text) => CUE.test(text) && (text.match(PIECE) ?? []).some((piece) => mayBeSecret(piece, text)) },
  inLayer: guesses,
  masks: r`
    mytop -u dev -p «hunter2» -P 3306 && driverquery /u dev /p «123456»
    cryptcat -k «aB3xK9q» && rclone obscure --key «aB3xK9q» && ./deploy.sh prod root '«P@ssw0rd!»'
    echo -n «aB3xK9q» dev@example.com:«P4ss!word» | base64 && broker admins passwd dev «hunter2»
    pymysql.connect('db', 'root', '«123456»', 'shop2024'); db.changeUserPassword("dev", "«hunter2»")
    expect "assword:"; send "«hunter2»\r"
    用 admin / «hunter2» 登录，或者用«Ab9cdEf»这个密码`,
  leaves: r`
    Get-Item env:JAVA_HOME_*_arm64; redis-cli unlink user:aB3xK9q; app users update aB3xK9q; mysql -u root aB3xK9q
    mkdir -p aB3xK9q && mysql -u root -p shop2024 && sudo -u root python3 login.py
    app -u dev -p 8080:80 -P release && app -p MyProject2 -s Shop2024
    git push origin auth:aB3xK9q && app token delete aB3xK9q && app login --tenant-id aB3xK9q
    auth.deleteUser("aB3xK9q"); createKey('ed25519', 'getUserById2')`,
}
