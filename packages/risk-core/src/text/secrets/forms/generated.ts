import { type Command, programOf } from '../commands.ts'
import type { Form } from '../form.ts'
import { isReadableName, looksChosen, looksGenerated } from '../names.ts'
import type { Value } from '../values.ts'

const r = String.raw

/** Their arguments are files, branches, packages or databases, whatever those look like. */
const NAMES_TARGETS =
  /^(?:cd|cat|touch|mkdir|cp|mv|rm|rmdir|ls|install|rsync|scp|ssh|git|grep|rg|find|tar|ps|sed|perl|diff|patch|read|node|npx|tsc|cargo|dotnet|pytest|make|docker|podman|kubectl|psql|pg_\w+|mysql\w*|mariadb[\w-]*|redis-cli|journalctl|systemctl|tmux)$/
const REMOVES = /(?:^|[-_])(?:delete|remove|rm|del|destroy|drop|purge)(?:$|[-_])/i
const USER_OPTION = /^(?:--?|\/)(?:[uUl]|user(?:name)?|login)$/
const PASSWORD_OPTION = /^[-/](?:[pP]|[ou]?pw)$/
const KEY_OPTION = /^-[kKsSt]$/
const SECRET_VERBS = r`login|unlock|obscure|(?:en|de)(?:code|crypt\w{0,12})|add-?user|register|enable`
const ABOUT_SECRETS = new RegExp(
  `^(?:--?)?(?:[a-z-]{0,30}pass(?:wd|words?|phrase)|secret|token|api-?key|auth|totp|${SECRET_VERBS})$`,
  'i',
)
const PORTS_OR_PATH = /^[\d:,.-]{1,5}$|^[\d.]+[:,-]\d|[/\\]|^-/
const USER = /^[\p{L}\w./\\-]{1,80}[:%](?!\/)/u

/** For programs that are in no table, the place of a value and its look must agree. */
function* generated({ words, next }: Command): Generator<Value> {
  const program = words.find((word) => !/^(?:sudo|\$|\w+=.*)$/.test(word.text))
  if (!program || (NAMES_TARGETS.test(programOf(program)) && !words.some(({ text }) => text === 'exec'))) return
  const hasUser = words.some(({ text }) => USER_OPTION.test(text))
  const removes = words.some(({ text }) => REMOVES.test(text))
  // Secrets are encoded this way for Kubernetes and for HTTP.
  let isAboutSecrets = next?.words[0]?.text === 'base64'
  for (const [index, word] of words.entries()) {
    const [before, text] = [words[index - 1]?.text ?? '', word.text.slice(0, 200)]
    const user = USER.exec(text)?.[0].length ?? 0
    if (PASSWORD_OPTION.test(before)) {
      const isChosen = hasUser && looksChosen(text) && !isReadableName(text) && !PORTS_OR_PATH.test(text)
      if (isChosen || looksGenerated(text)) yield word
    } else if (!removes && !text.startsWith('-')) {
      const isPlaced =
        KEY_OPTION.test(before) ||
        (isAboutSecrets && !before.startsWith('--')) ||
        (hasUser && /^-\w$/.test(before) && !USER_OPTION.test(before))
      if (isPlaced && looksGenerated(text)) yield word
      else if (user > 0 && !text.includes('@') && looksGenerated(text.slice(user)))
        yield { ...word, start: word.start + user }
    }
    isAboutSecrets ||= ABOUT_SECRETS.test(text) && !/^--.*pass/.test(text)
  }
}

export const generatedValues: Form = {
  name: 'generated value where a password would stand',
  cue: /[ [][-/](?:[pP]|[ou]?pw) |[A-Z][^\s/=]{0,30}\d|\d[^\s/=]{0,30}[A-Z]/,
  inCommand: generated,
  masks: r`
    mytop -u dev -p «hunter2» -P 3306
    pdftotext -upw «aB3xK9q» a.pdf
    cryptcat -k «aB3xK9q» && rclone obscure «aB3xK9q»
    driverquery /u dev /p «hunter2» && echo -n «aB3xK9q» | base64
    echo -n dev:«P4ss!word» | base64`,
  leaves: r`
    Get-Item env:JAVA_HOME_*_arm64; redis-cli unlink user:aB3xK9q
    mkdir -p aB3xK9q && cargo test -p core2
    app -u dev -p 8080:80 -P release && app -p MyProject2 -s Shop2024
    git push origin HEAD:aB3xK9q && app token delete aB3xK9q`,
}
