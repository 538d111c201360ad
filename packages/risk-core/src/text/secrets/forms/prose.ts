import { after, type Form, preview, r, tail } from '../form.ts'
import type { Layer } from '../layer.ts'
import { isReadableName, looksChosen } from '../looks.ts'
import { matchAt } from '../quoting.ts'
import { runAt, stringAt, type Value } from '../values.ts'

const CHINESE_NOUN = '密[码碼钥鑰]|秘钥|私钥|口令|令牌|授权码|提取码|验证码|凭[证据]'
const ENGLISH_NOUN = r`pass(?:word|wd|phrase|code)|pwd?|token|secret(?: key)?|(?:api|access|license)[ _-]?key|pin|sk`
const CUE = r`${CHINESE_NOUN}|pass|pw|token|secret|key|\b(?:pin|sk)\b`
const CHINESE_LINK = r`(?:[应该就都还也已经请现在]{0,3}(?:[是为為用]|(?:修改|更改|更新|设置|重置|改|设|换)[成为]?了?)) ?[:：]?|[:：=＝]`
const ENGLISH_LINK = r`(?: (?:for|of) \S{1,40}(?: \w{1,20})?)? (?:is(?: now| still)?|was|should be|to|as):?`
const CHINESE_LEAD = new RegExp(
  r`(?:(?:${CHINESE_NOUN})["']? ?(?<link>${CHINESE_LINK})?|(?<![a-z])(?:${ENGLISH_NOUN}|key) ?(?![:=])(?<mixed>${CHINESE_LINK})) {0,3}`,
  'gi',
)
const ENGLISH_LEAD = new RegExp(r`(?<![\w./$-])(?<noun>${ENGLISH_NOUN})(?<link>${ENGLISH_LINK})? (?!-)`, 'gi')

const BRACKETED = /[“‘「『【`]([^\s“”‘’「」『』【】`][^\n”’」』】`]{0,200})[”’」』】`]/y
/** A space, a Chinese character, or the punctuation that ends a clause. */
const END_OF_WORD = /[\s\u3000-\u9fff\uff00-\uffef]|[,.;)](?:\s|$)/g

function spoken(layer: Layer, at: number): Value {
  const bracketed = matchAt(BRACKETED, layer.text, at)?.[1]
  const mayRun = layer.text[at] === '`' && /^[a-z./-]+$|\s/.test(bracketed ?? '')
  if (bracketed && !mayRun) return { start: at + 1, end: at + 1 + bracketed.length, quote: "'" }
  return stringAt(layer, at) ?? runAt(layer, at, END_OF_WORD)
}

export const prose: Form[] = [
  {
    name: 'Chinese sentence',
    cue: CUE,
    inLayer: after(CHINESE_LEAD, (layer, at, { groups }) => {
      const value = spoken(layer, at)
      const text = preview(layer, value)
      return groups!.link || groups!.mixed || (looksChosen(text) && !isReadableName(text)) ? value : undefined
    }),
    masks: r`
      密码是«Ab$c;9!»，别再问了
      数据库密码：«hunter»
      把口令改成 “«a b»” 再试
      用户名 root 密码 «hunter2» 端口 3306
      我的 token 是 «abc»`,
    leaves: r`
      密码是错的，请先看 config.yml
      修改密码 README 里有说明`,
  },
  {
    name: 'English sentence',
    cue: CUE,
    inLayer: after(ENGLISH_LEAD, (layer, at, { groups }) => {
      const isPassword = /^pass(?:word|phrase|code)/i.test(groups!.noun!)
      if (!groups!.link && (!isPassword || /\b(?:grep|rg) /.test(tail(layer.text, at, 60, /[;&|\n]/)))) return undefined
      const glimpse = /^\S*/.exec(layer.text.slice(at, at + 100))![0].replace(/[,.;)]$/, '')
      const isQuoted = /^["'“‘`]/.test(glimpse) && groups!.link !== undefined
      const isChosen =
        looksChosen(glimpse) &&
        !/^[\d]?[<>|&]|^[a-z.~]*\/[\w./-]+$/.test(glimpse) &&
        (!isReadableName(glimpse) || (isPassword && / is/.test(groups!.link ?? '')))
      return isQuoted || isChosen ? spoken(layer, at) : undefined
    }),
    masks: r`
      Don't guess, the password is «hunter2». It's in the wiki.
      the API key for staging is "«a b»"
      change the password to \`«S3cret!»\`
      log in as root with password «Ab&9x»`,
    leaves: r`
      the password is wrong, and the token is expired
      kubectl delete secret db2 && grep password config2`,
  },
]
