import { isReadableName, looksChosen } from './looks.ts'

/** `certain`: whatever is assigned to it is secret. `possible`: only a value that looks generated is. */
export type Secrecy = 'certain' | 'possible'

const oneOf = (list: string) => `(?:${list.trim().split(/\s+/).join('|')})`

/** Every secret name holds one of these. */
export const NAME_CUE =
  'pass|pw|psw|secret|token|key|auth|cred|cookie|sess(?:ion)?.?id|salt|pepper|sig(?!n[^a])|psk|jwt|otp|bearer|mnemonic|seed|community|appcode|licen|(?:pin|pat|(?<![ai])sk|(?<!e)ak)(?![a-z])|密|口令|令牌|秘钥|私钥|授权码'

const HAS_CUE = new RegExp(NAME_CUE, 'i')

const KEY_KINDS = oneOf(`api access secret private priv account signing sign encryption encrypt enc master licen[sc]e
  app application subscription auth client consumer shared preshared session server admin service role deploy hmac aes
  jwt crypto cipher storage unseal recovery activation registration ingest write send mch`)

/** The names below are lower-cased, with `_` between their words. */
const CERTAIN = new RegExp(
  `(?:${[
    'pass_?(?:w(?:or)?ds?|phrase|code)|pa?ss?wd|psw|pwd|secret|token|psk|mnemonic|seed_phrase|app_?code|密码|密碼|口令|令牌|[密秘私]钥|授权码',
    '(?:^|_)(?:db|ssh|store|key|user|admin|root|smtp|require|bind|sql|mysql|pg|redis|proxy|ftp|mail|new|old|my|keystore|ks|ts|(?:src|dest)(?:store|key))?(?:pass|pw)',
    `(?:^|_)${KEY_KINDS}_?keys?|api_?key|(?:access|api|auth|bot|refresh)_(?:tokens|secrets)`,
    '(?:master|redis_?cli|basic|http|proxy|^)_auth|masterauth|auth_header|honeycomb_team|(?:^|_)(?:sk|pat|pepper|bearer|auth_string)',
  ].join('|')})$`,
)
const POSSIBLE =
  /(?:key|keys|auth|credentials?|creds?|cookies?|sess(?:ion)?_?id|salt|signature|(?:^|_)(?:sig|ak|pin|jwt|t?otp|licen[sc]e|community))$/

/** After a secret word, as in `TOKEN_FILE`, these say that the value is only about a secret. */
const ABOUT = new RegExp(
  `^${oneOf(`files? paths? dirs? folder ur[li]s? names? ids? types? len(?:gth)? limit count ttl exp\\w* min max endpoint arn
    header env var ref cmd command stdin fd prompt policy mode method format size field column table store manager
    provider backend enabled required version prefix location host port user(?:name)? scopes? region address timeout
    lifetime age days usage budget encryption authentication algorithm regex pattern label source class service
    bucket repo branch namespace project image key reset input output index list`)}$`,
)
/** Before a secret word, these make the name a switch, a count, an action or the name of a stored secret. */
const NOT_HOLDING = new RegExp(
  `^${oneOf(`no ask with without show hide skip use reset print prompt generate rotate enable disable has is max min num
    allow check export get delete remove revoke read list fetch find describe force save ignore include`)}_|(?:^|_)${oneOf(
    `existing_secret pull_secret tls_secret (?:page|next|continuation|cancellation|pad|eos|bos|sync)_token
    (?:first|second|single|multi|one|two|tests?|render|proxy|fastcgi|uwsgi|grpc)_pass old_?pwd nopasswd`,
  )}$`,
)
/** Keys that find something, and unlock nothing. */
const LOOKUP_KEY = new RegExp(
  `${oneOf(`primary foreign sort partition hash range cache public pub object s3 idempotency row unique group routing
    lock redis host gpg kms project issue hot short state config`)}_?keys?$`,
)

/** Whether the name of a variable, option, header or field says that it holds a secret. */
export function secrecyOf(name: string): Secrecy | undefined {
  if (!HAS_CUE.test(name)) return undefined
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[.:-]/g, '_')
    .toLowerCase()
    .replace(/(?:_?(?:base|b64|value|string|str|hash|hex|data|text|plain(?:text)?|confirm(?:ation)?|\d+))+$/, '')
  if (NOT_HOLDING.test(words.replace(/^_+/, ''))) return undefined
  if (CERTAIN.test(words)) return 'certain'
  if (LOOKUP_KEY.test(words)) return undefined
  const isVariable = /^[A-Z\d_]+$/.test(name)
  if (POSSIBLE.test(words))
    return isVariable && /._(?:key|auth|credentials?|pin|salt|cookie)$/.test(words) ? 'certain' : 'possible'
  // As in `DB_PASSWORD_PROD`.
  const qualifiers = /(?:token|secret|password|passwd|api_key)_(.+)/.exec(words)?.[1]!.split('_')
  if (!qualifiers || qualifiers.some((word) => ABOUT.test(word))) return undefined
  return isVariable ? 'certain' : 'possible'
}

/** Whether a value is secret under a name of this secrecy. */
export const holdsSecret = (secrecy: Secrecy, value: string): boolean =>
  secrecy === 'certain' ||
  (value.length >= 6 && looksChosen(value) && !/\s|^\w+[([\\]|@[\w-]+\.[a-z]+$/.test(value) && !isReadableName(value))
