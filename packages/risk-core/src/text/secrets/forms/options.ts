import { type Command, programOf, type Word } from '../commands.ts'
import { type Form, r } from '../form.ts'
import type { Layer } from '../layer.ts'
import { looksChosen } from '../looks.ts'
import { holdsSecret, NAME_CUE, secrecyOf } from '../names.ts'
import { isDangerous } from '../visible.ts'

/** By option: the programs in which it is a switch, or names something that is stored. */
const NOT_SECRET_IN: Record<string, RegExp> = {
  '--password': /^(?:psql|pg_\w+|(?:create|drop|vacuum)(?:db|user)|mysql(?!sh)\w*|mariadb[\w-]*)$/,
  '--secret': /^(?:gcloud|docker|podman|buildah|kubectl|oc|pulumi|kn|flux|argo|tkn)$/,
  '--key': /^(?:aws|ossutil|etcdctl|consul|sort|coscli|obsutil)$/,
}

/** It is no option, and so may be one's value. */
const isValue = (word: Word): boolean =>
  word.quote !== undefined || !/^(?:--?[A-Za-z][\w-]*(?:=|$)|--?$|[=#]$|\/[a-z]+$|id=)/i.test(word.text)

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
      const value = words[index + 1]!
      const isSecret = secrecy && isValue(value) && holdsSecret(secrecy, value.text.slice(0, 200))
      if (isSecret && !startsDanger(layer, value, command)) yield value
    }
  }

const OPTION = /^--?[A-Za-z][\w.-]{0,80}$/

const SETS =
  /^(?:set|setx|setenv|config|configure|ENV|SET|#define|def|add|put|param|setting|fastcgi_param|proxy_set_header|SetEnv|\w+:set|-set|--set)$/
const SETS_PASSWORD = /^(?:re)?(?:set|change)-(?:admin|root)-password$/
const SETTING = /^[\w./:@-]{2,200}$/
/** After these, `secret` and `token` are a kind of thing, and the next word is its name or a subcommand. */
const KIND_OF_THING = /^(?:secret|token|auth|key|credentials?)$/

const DIRECTIVE = /^(?:requirepass|masterauth|[Pp]assword|rootpw|bindpw|authtoken|Api[kK]ey|\w+[_.][\w.]+)$/

/** The word is a setting's name: after a verb that sets one, at the start of a configuration file's line, or in .netrc. */
function settingAt(words: Word[], index: number): string | undefined {
  const [{ text }, { text: next }] = [words[index]!, words[index + 1]!]
  if (!SETTING.test(text) || text.startsWith('-') || /^for$/i.test(next)) return undefined
  if (SETS_PASSWORD.test(text)) return 'password'
  const verb = words.slice(Math.max(0, index - 3), index).findLast((word) => !/^[-/]/.test(word.text))?.text ?? ''
  if (SETS.test(verb)) {
    const isProse = /^[a-z]+$/.test(text) && words.length > index + 2 && !looksChosen(next)
    return isProse || (KIND_OF_THING.test(text) && verb !== 'set') ? undefined : text
  }
  const isDirective =
    index === 0 &&
    words.length === 2 &&
    DIRECTIVE.test(text) &&
    (!/^[a-z_]+_[a-z]+$/.test(text) || looksChosen(next) || text.includes('_pass'))
  return isDirective || (text === 'password' && /^(?:login|username|user)$/.test(words[index - 2]?.text ?? ''))
    ? text
    : undefined
}

export const options: Form[] = [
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
    inCommand: afterName(settingAt),
    masks: r`
      aws configure set aws_secret_access_key «abc/def»
      npm config set //example.com/:_authToken «abc»
      git config --global github.token «abc» && setx API_KEY «abc» /M
      redis-cli config set requirepass «abc»
      port 6379⏎requirepass «abc»
      machine example.com login dev password «abc»
      ENV DB_PASSWORD «abc»⏎#define WIFI_PASSWORD "«abc»"
      grafana cli admin reset-admin-password «hunter2»
      [OUTPUT]⏎  Http_Passwd   «abc»`,
    leaves: r`
      git add token.ts secret notes
      git commit -m "set password rules for admins"
      passwd dev
      refresh_token staging`,
  },
]
