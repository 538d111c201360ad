import { type Command, programOf, type Word } from '../commands.ts'
import type { Form } from '../form.ts'
import type { Layer } from '../layer.ts'
import { holdsSecret, isReadableName, looksChosen, looksGenerated, NAME_CUE, secrecyOf } from '../names.ts'
import { isDangerous } from '../visible.ts'

const r = String.raw

/** By option: the programs in which it is a switch, or names something that is stored. */
const NOT_SECRET_IN: Record<string, RegExp> = {
  '--password': /^(?:psql|pg_\w+|(?:create|drop|vacuum)(?:db|user)|mysql(?!sh)\w*|mariadb[\w-]*)$/,
  '--secret': /^(?:gcloud|docker|podman|buildah|kubectl|oc|pulumi|kn|flux|argo|tkn)$/,
  '--key': /^(?:aws|ossutil|etcdctl|consul|sort|coscli|obsutil)$/,
}

const isWord = (word: Word | undefined): word is Word =>
  word !== undefined &&
  (word.quote !== undefined || !/^(?:--?[A-Za-z][\w-]*(?:=|$)|--?$|[=#]$|\/[a-z]+$|id=)/i.test(word.text))

/** The word may be the program that a wrapper runs, as in `env -u --token rm -rf data`. */
function startsDanger({ text }: Layer, word: Word, { words }: Command): boolean {
  if (word.quote || !/^[a-z]{2,12}$/.test(word.text)) return false
  const rest = text.slice(word.end, Math.min(words.at(-1)!.written.end, word.end + 300))
  return isDangerous(word.text + rest) && !isDangerous(`unknown${rest}`)
}

/** The words that follow a secret's name, where `nameAt` says which words are names. */
const afterName = (nameAt: (words: Word[], index: number) => string | undefined) =>
  function* (command: Command, layer: Layer) {
    const { words } = command
    for (let index = 0; index < words.length - 1; index++) {
      const name = nameAt(words, index)
      const secrecy = name === undefined ? undefined : secrecyOf(name)
      const value = words[index + 1]
      if (
        secrecy &&
        isWord(value) &&
        holdsSecret(secrecy, value.text.slice(0, 200)) &&
        !startsDanger(layer, value, command)
      )
        yield value
    }
  }

/** A password of PowerShell's, or a whole option, in one word. */
const OPTION = /^--?[A-Za-z][\w.-]{0,80}$/

const SETS =
  /^(?:set|setx|setenv|config|configure|ENV|SET|add|put|param|setting|fastcgi_param|proxy_set_header|SetEnv|config:set|-set|--set)$/
const SETTING = /^[\w./:@-]{2,200}$/
/** After these, `secret` and `token` are a kind of thing, and the next word is its name or a subcommand. */
const KIND_OF_THING = /^(?:secret|token|auth|key|credentials?)$/

/** In these, `-p` is a switch, a port, a package or a project. */
const OTHER_P =
  /^(?:mkdir|cp|mv|rm|rmdir|ls|install|rsync|scp|ssh|git|grep|rg|tar|ps|sed|perl|diff|patch|read|echo|printf|node|npx|tsc|cargo|dotnet|pytest|make|docker|podman|kubectl|psql|pg_\w+|mysql\w*|mariadb[\w-]*|journalctl|systemctl|tmux|claude)$/
const USER_OPTION = /^--?(?:[uUl]|user(?:name)?|login)$/

/** Most programs that take a user take its password with `-p`. Without a user, only a generated value counts. */
function* shortOption({ words }: Command) {
  const from = words.findIndex((word) => !/^(?:sudo|\$|\w+=.*)$/.test(word.text))
  if (from < 0 || OTHER_P.test(programOf(words[from]!))) return
  const hasUser = words.some(({ text }) => USER_OPTION.test(text))
  for (const [index, value] of words.entries()) {
    if (!/^-(?:[pP]|[ou]?pw)$/.test(words[index - 1]?.text ?? '') || !isWord(value)) continue
    const text = value.text.slice(0, 200)
    const mayBeChosen =
      hasUser && looksChosen(text) && !isReadableName(text) && !/^[\d:,.-]{1,5}$|^[\d.]+[:,-]\d|[/\\]/.test(text)
    if (mayBeChosen || looksGenerated(text)) yield value
  }
}

export const options: Form[] = [
  {
    name: '-p of a program that is in no table',
    cue: ' -[ou]?pw? ',
    inCommand: shortOption,
    masks: r`
      mytop -u dev -p «hunter2» -P 3306
      pdftotext -upw «aB3xK9q» a.pdf`,
    leaves: r`
      mkdir -p aB3xK9q && cargo test -p core2
      app -u dev -p 8080:80 -P release && app -p MyProject2`,
  },
  {
    name: 'option named for a secret',
    cue: NAME_CUE,
    inCommand: afterName((words, index) => {
      const { text } = words[index]!
      if (!OPTION.test(text)) return undefined
      const except = NOT_SECRET_IN[text]
      return except && words.slice(Math.max(0, index - 40), index).some((word) => except.test(programOf(word)))
        ? undefined
        : text
    }),
    masks: r`
      app --password «hunter2» --api-key "«k»" -token '«-a b»'
      redis-server --requirepass «abc» --masterauth «abc» --port 6379
      keytool -storepass «abc» -keypass «abc»
      aliyun configure set --access-key-secret «abc» --region cn-hangzhou
      Connect-Thing -Password "«a\`$b»" -Force
      command: ["redis-server", "--requirepass", "«abc»"]`,
    leaves: r`
      app --password-file ./pw --max-tokens 100 --no-password db --token --verbose
      psql --password shop && ansible-playbook --ask-vault-pass deploy
      gcloud secrets versions destroy 1 --secret prod-db
      aws s3api delete-object --bucket a --key 3f2a9c1b77
      env --unset --token reboot`,
  },
  {
    name: 'setting and value as two words',
    cue: NAME_CUE,
    inCommand: afterName((words, index) => {
      const { text } = words[index]!
      if (!SETTING.test(text) || text.startsWith('-')) return undefined
      const verb = words.slice(Math.max(0, index - 3), index).findLast((word) => !/^[-/]/.test(word.text))
      const isProse =
        verb !== undefined && /^[a-z]+$/.test(text) && words.length > index + 2 && !looksChosen(words[index + 1]!.text)
      if (verb && SETS.test(verb.text))
        return isProse ||
          (KIND_OF_THING.test(text) && verb.text !== 'set') ||
          words[index + 1]!.text === 'for' ||
          words[index + 1]!.text === 'FOR'
          ? undefined
          : text
      // A line of a configuration file, or of .netrc.
      const isDirective =
        index === 0 &&
        words.length === 2 &&
        /^(?:requirepass|masterauth|\w+_pass(?:word)?|[Pp]assword|rootpw|bindpw|authtoken)$/.test(text)
      return isDirective || (text === 'password' && /^(?:login|username|user)$/.test(words[index - 2]?.text ?? ''))
        ? text
        : undefined
    }),
    masks: r`
      aws configure set aws_secret_access_key «abc/def»
      npm config set //example.com/:_authToken «abc»
      git config --global github.token «abc» && setx API_KEY «abc» /M
      redis-cli config set requirepass «abc»
      port 6379⏎requirepass «abc»
      machine example.com login dev password «abc»
      ENV DB_PASSWORD «abc»`,
    leaves: r`
      git add token.ts secret notes
      git commit -m "set password rules for admins"
      passwd dev`,
  },
]
