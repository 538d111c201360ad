import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { classifyRisk, maskSecrets } from '../src/index.ts'

const SEEDED = { seed: 1, numRuns: 3000 }

/** The letters Z, Q and J stand in no form below, so any that is left is a fragment of the secret. */
const FRAGMENT = /[ZQJ]/
const secretWith = (specials: string) =>
  fc
    .array(fc.constantFrom('Z', 'Q9', 'Jx', ...specials.split('')), { maxLength: 8 })
    .map((middle) => `Z7Z${middle.join('')}Q`)

const ANY = '!#$%&()*+,-./:;<=>?@[\\]^_`{|}~ \'"'
const without = (characters: string) =>
  Array.from(ANY)
    .filter((character) => !characters.includes(character))
    .join('')

const single = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`
const double = (text: string) => `"${text.replace(/["\\$`]/g, '\\$&')}"`
const escaped = (text: string) => text.replace(/\W/g, '\\$&')
const json = (value: unknown) => JSON.stringify(value)

const shellWord = fc
  .tuple(fc.constantFrom(single, double, escaped), secretWith(ANY))
  .map(([quote, secret]) => quote(secret))
const fill = (value: fc.Arbitrary<string>, ...templates: string[]) =>
  fc.tuple(fc.constantFrom(...templates), value).map(([template, text]) => template.replace('§', () => text))

const command = fill(
  shellWord,
  'DB_PASSWORD=§ app target',
  'export API_TOKEN=§; app target',
  'app --password § target',
  'app --client-secret=§ target',
  'mysql -uroot -p§ target',
  'redis-cli -a § del target',
  'ossutil rm -k § oss://target',
  'echo § | docker login --password-stdin target',
  'vault kv put target value=§',
)
const quotedAround = (text: fc.Arbitrary<string>, ...templates: string[]) =>
  fill(
    fc.tuple(fc.constantFrom(single, double), text).map(([quote, inner]) => quote(inner)),
    ...templates,
  )

const jsonText = secretWith(ANY).map((password) => json({ password, name: 'target' }))

it.each<[string, fc.Arbitrary<string>]>([
  ['a shell word', command],
  ['a command within a command', quotedAround(command, 'ssh host §', 'bash -c §')],
  ['a command within JSON', command.map((text) => json({ command: text }))],
  ['JSON', jsonText],
  ['JSON within a command', quotedAround(jsonText, 'curl -d § example.com')],
  [
    'a setting within a string',
    quotedAround(
      secretWith(without(',;')).map((secret) => `DB_PASSWORD=${secret}`),
      'docker run -e § target',
    ),
  ],
  ['a header', quotedAround(fill(secretWith(ANY), 'Authorization: APPCODE §', 'X-Api-Key: §'), 'curl -H § target')],
  [
    'an address',
    quotedAround(
      fill(
        fc.oneof(secretWith(without(' ?/')), secretWith(without(' ?@'))),
        'postgres://dev:§@target/a',
        'dev:§@tcp(target)/a',
      ),
      'app §',
    ),
  ],
  [
    'a quoted here-document',
    fill(
      secretWith(without('#')),
      "cat > .env <<'EOF'\nDB_PASSWORD=§\nHOST=target\nEOF",
      "cat > a.yml <<'EOF'\npassword: §\nhost: target\nEOF",
    ),
  ],
  [
    'a program',
    fill(secretWith(without('`')).map(json), 'connect(password=§, host="target")', 'const apiKey = §; go("target")'),
  ],
  [
    'SQL',
    quotedAround(
      secretWith(without('\\')).map((secret) => `create user target identified by '${secret.replaceAll("'", "''")}'`),
      'mysql -e §',
    ),
  ],
  [
    'PowerShell',
    fill(
      secretWith(ANY).chain((secret) =>
        fc.constantFrom(`'${secret.replaceAll("'", "''")}'`, `"${secret.replace(/["`$]/g, '`$&')}"`),
      ),
      '$env:API_TOKEN = §; app target',
      'Connect-Thing -Password § -Name target',
    ),
  ],
  [
    'cmd',
    fill(
      secretWith(without('"\';')).map((secret) => secret.replace(/[&|<>^]/g, '^$&')),
      'set DB_PASSWORD=§ && app target',
    ),
  ],
  ['a note', fill(secretWith('!#$%&*+-/:;=?@^_|~'), '密码是§，别动 target', 'The password is §. Leave target alone.')],
])('leaves no fragment of a secret in %s, and hides no target', async (_, text) => {
  await fc.assert(
    fc.property(text, (written) => {
      const masked = maskSecrets(written)
      expect(masked).not.toMatch(FRAGMENT)
      expect(masked).toContain('target')
      expect(maskSecrets(masked)).toBe(masked)
    }),
    { ...SEEDED, numRuns: 600 },
  )
})

const LEADS = [
  'TOKEN=',
  'password: ',
  '"password":',
  ' --password ',
  'mysql -p',
  '密码是',
  'https://a:',
  'Authorization: ',
]
const SYNTAX = ["'", '"', '\\', '`', '$(', ')', ' ', ';', '\n', '|', '<<EOF\n', '\nEOF\n', '# ']
const WORDS = ['echo ', 'a1', '$B', '@b', "don't "]
const jumble = fc
  .array(fc.constantFrom(...LEADS, ...SYNTAX, ...WORDS), { maxLength: 10 })
  .map((pieces) => pieces.join(''))

it('changes nothing the second time, whatever the text', async () => {
  await fc.assert(
    fc.property(jumble, (text) => maskSecrets(maskSecrets(text)) === maskSecrets(text)),
    SEEDED,
  )
})

it('never hides a deletion that would run, whatever surrounds it', async () => {
  await fc.assert(
    fc.property(jumble, fc.constantFrom(';', '\n', ' && '), jumble, (before, operator, after) => {
      const text = `${before}${operator}rm -rf /srv/uploads${operator}${after}`
      const { signals } = classifyRisk({ toolName: 'bash', arguments: { command: text } })
      if (signals.includes('fs/recursive-delete')) expect(maskSecrets(text)).toContain('rm -rf /srv/uploads')
    }),
    SEEDED,
  )
})
