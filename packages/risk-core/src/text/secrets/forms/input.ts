import type { Command } from '../commands.ts'
import { either, type Form, r } from '../form.ts'
import type { Layer } from '../layer.ts'
import { lineEnd } from '../quoting.ts'
import type { Value } from '../values.ts'

const READS_SECRET = new RegExp(
  either({
    option: r` --?(?:[\w-]{0,30}(?:password|passphrase|token|secret|key)[\w-]{0,9}-(?:stdin|fd)|with-token|with-api-key|stdin-pass\w*)\b`,
    fileOption: r` --?(?:pass(?:in|out)?|password-file|passphrase-file|key-file|data-file)[ =](?:-|stdin|/dev/stdin|fd:0) `,
    account: r` (?:chpasswd|passwd|smbpasswd|vncpasswd|kinit|saslpasswd2|htpasswd -\w*i\w*|su|cryptsetup|argon2|mkpasswd|ConvertTo-SecureString) `,
    sudo: r` sudo(?: -\w+)* -[a-z]*S`,
    store: r` (?:secrets? (?:set|create|put|add)|secret-tool store|pass insert|keyring set|env add|kv put|encrypt_string|login) `,
  }),
)
/** These read only their first line as a password, and pass on the rest. */
const READS_ONE_LINE = / (?:sudo|su) /
const SECRET_FILE = /(?:pass(?:word|phrase)?|secret|token|api.?key)(?:[_.-]?file|\.txt)?$|\.jwt$/i
const PRINTS = /^(?:echo|printf|yes|Write-Output)$/

const lineOf = ({ words }: Command) =>
  words.slice(0, 40).reduce((line, { text }) => `${line}${text.slice(0, 80)} `, ' ')

/** What a command prints or is fed, where its own text shows that. */
function fed({ words, input }: Command, prints: boolean): Value[] {
  if (!prints || words[0]?.text === 'cat') return input
  if (words.length === 1 && words[0]!.quote) return words
  const from = words.findIndex(({ text }) => PRINTS.test(text))
  return from < 0 ? [] : words.slice(from + 1).filter(({ text }) => !/^(?:-[neE]+|(?:%s|\\n|:)+)$/.test(text))
}

function* secretInput(command: Command, { text }: Layer): Generator<Value> {
  const end = command.words.at(-1)?.written.end ?? 0
  const isSaved = command.files.some((file) => SECRET_FILE.test(file.text.slice(-40)))
  // As in `(echo a; echo a) | passwd`.
  const group = /^(?:; ?echo [^;|\n]+)*;? ?[)}] ?\|([^;|\n]+)/.exec(text.slice(end, end + 200))
  if (isSaved || (group && READS_SECRET.test(` ${group[1]} `)))
    yield* fed(command, true).filter(({ start, end }) => /^[^\s=:]+$/.test(text.slice(start, end)))
  for (const reader of [command.input.length > 0 ? command : undefined, command.next]) {
    const line = reader ? lineOf(reader) : ''
    if (!READS_SECRET.test(line)) continue
    const isChpasswd = line.includes('chpasswd')
    if (!isChpasswd && /^ (?:sudo )?su /.test(line) && !line.includes(' -c ')) continue
    for (const value of fed(command, reader !== command)) {
      const isDocument = 'expands' in value
      const last =
        READS_ONE_LINE.test(line) && !/passwd/.test(line) ? Math.min(value.end, lineEnd(text, value.start)) : value.end
      const quote = isDocument ? (value.expands ? '"' : "'") : value.quote
      for (let start = value.start; start < last; start = lineEnd(text, start) + 1) {
        const end = Math.min(last, lineEnd(text, start))
        const user = isChpasswd ? (/^[\w.$-]{1,40}:/.exec(text.slice(start, start + 41))?.[0].length ?? 0) : 0
        yield { start: start + user, end, quote }
      }
    }
  }
}

export const input: Form[] = [
  {
    name: 'secret on standard input',
    cue: 'jwt|pass|token|secret|key|sudo(?: -\\w+){0,9} -[a-z]{0,9}S|\\bsu |kinit|cryptsetup|argon2|SecureString|[|<][^|]{0,200}login|login[^|]{0,200}<<|env add|kv put|encrypt_string|data-file',
    inCommand: secretInput,
    masks: r`
      echo «hunter2» | sudo -S ls
      printf '%s\n' "«a b»" | docker login -u dev --password-stdin
      echo 'dev:«a:b»' | sudo chpasswd
      echo «abc» | passwd --stdin dev && echo «abc» > ~/.vault_pass
      (echo «abc»; echo «abc») | smbpasswd -s -a dev
      gh auth login --with-token <<< '«abc»'
      chpasswd <<'EOF'⏎dev:«a$b»⏎ops:«abc»⏎EOF
      sudo -S sh <<EOF⏎«abc»⏎systemctl restart app⏎EOF
      echo -n «abc» | gcloud secrets create db --data-file=-
      '«abc»' | ConvertTo-SecureString -AsPlainText -Force`,
    leaves: r`
      echo "$TOKEN" | docker login --password-stdin
      cat token.txt | gh auth login --with-token
      echo 'nameserver 1.1.1.1' | sudo tee /etc/resolv.conf
      su dev <<EOF⏎deploy⏎EOF`,
  },
]
