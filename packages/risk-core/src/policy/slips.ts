// The ways in which people mistype a pattern or a command in a YAML file, and what each was meant to be.
import { anyOf } from '../model/tables.ts'
import type { Text } from '../model/types.ts'
import { replaceHidden } from '../text/hidden.ts'

export interface Slip {
  /** What went wrong, as the start of a message. */
  cause: Text
  /** The entries that were meant. False, or the entry itself, when this is not its slip. */
  meant(entry: string): string[] | false
}

/** Undoes each slip in turn. */
export function repair(entry: string, slips: readonly Slip[]): { meant: string[]; causes: Text[] } {
  let meant = [entry]
  const causes = new Set<Text>()
  for (const slip of slips) {
    meant = meant.flatMap((one) => {
      const others = slip.meant(one) || [one]
      if (others.some((other) => other !== one)) causes.add(slip.cause)
      return others
    })
  }
  return { meant: [...new Set(meant)], causes: [...causes] }
}

/** Says what went wrong, and gives the right form as a YAML list. */
export function explain(causes: readonly Text[], rightForms: readonly string[]): Text {
  const list = `[${rightForms.map((form) => `'${form.replaceAll("'", "''")}'`).join(', ')}]`
  return {
    en: `${causes.map(({ en }) => en).join(' ')} It is read as ${list}; write it that way.`,
    zh: `${causes.map(({ zh }) => zh).join('')}已按 ${list} 处理，请改成这种写法。`,
  }
}

/** What YAML makes of a backslash and each of these letters between double quotes. */
const YAML_ESCAPES = new Map(
  Array.from('\0\x07\b\t\n\v\f\r\x1b\x85\u2028\u2029', (char, at) => [char, '0abtnvfreNLP'[at]!]),
)

export const restoreBackslashes = (entry: string, backslash = '\\'): string =>
  Array.from(entry, (char) => (YAML_ESCAPES.has(char) ? backslash + YAML_ESCAPES.get(char) : char)).join('')

export const DOUBLE_QUOTED: Text = {
  en: 'Between double quotes, YAML turns a backslash and a letter into a control character.',
  zh: 'YAML 会把双引号内的反斜杠加字母变成控制字符。',
}

export const SEVERAL: Text = { en: 'It is several entries written as one.', zh: '多个条目被写成了一条。' }

export const TYPOGRAPHY: Text = {
  en: 'It holds full-width or typographic punctuation.',
  zh: '其中含有全角字符或中文标点。',
}

/** Full-width letters and signs, curly quotes and long dashes, as a keyboard in English would type them. */
export const toAscii = (entry: string): string =>
  entry
    .replace(/(?![，；])[！-～\u3000\u00a0]/g, (char) => char.normalize('NFKC'))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/(?<=^| )[–—]+(?=([a-z]{4})?)/gi, (dashes, word?: string) => (word || dashes.length > 1 ? '--' : '-'))

export const invisible: Slip = {
  cause: { en: 'It holds an invisible character or a line end.', zh: '其中含有不可见字符或换行。' },
  // Other slips see to controls and odd spaces.
  meant: (entry) => [replaceHidden(entry, (char) => char.replace(/\p{DI}/u, '')).replace(/(?<=\S)\r?\n$/, '')],
}

export const wrapped: Slip = {
  cause: {
    en: 'YAML does not take curly or full-width marks for quotes or brackets.',
    zh: 'YAML 不会把中文引号或全角括号当作引号或括号。',
  },
  meant(entry) {
    const start = /^\s*[‘’“”「『＇＂【［]+/.exec(entry)?.[0].length ?? 0
    const inner = entry.slice(start).replace(/[‘’“”」』＇＂】］]{1,2}\s?$/, '')
    // A closing mark alone may close one inside the entry.
    return (start > 0 || !/[‘“「『＇＂【［]/.test(inner)) && [inner]
  },
}

const PATTERN_TOKEN = anyOf(
  {
    escape: /\\./,
    classCountOrGroup: /\[[^\]]*\]|\{[^}]*\}|\([^)]*\)/,
    separator: /(?<separator>[ \u3000]?(?:[,，、；]|\r?\n)\s*)/,
    other: /[^]/,
  },
  'g',
)

/** `[prod, 'staging']` inside quotes, which would be one character class. */
const QUOTED_LIST = /^\[((?:['"]?\w{3,}['"]?(?:, ?|(?=\]))){2,})\]$/

/** Splits at commas and line ends, except inside a count, a class or a group. */
function splitList(pattern: string): string[] {
  const pieces = ['']
  for (const { 0: token, groups } of pattern.matchAll(PATTERN_TOKEN)) {
    if (groups!.separator) pieces.push('')
    else pieces[pieces.length - 1] += token
  }
  return pieces.filter(Boolean).map((piece) => piece.replace(/^(['"])(.*)\1$/, '$2'))
}

const list: Slip = {
  cause: {
    en: `${SEVERAL.en} (A comma that belongs to the pattern is written \\, or [，].)`,
    zh: `${SEVERAL.zh}（如果逗号本身就是要匹配的内容，请写成 \\, 或 [，]。）`,
  },
  meant(pattern) {
    const pieces = splitList(pattern.replace(QUOTED_LIST, '$1'))
    if (pieces.length === 1 && !/[,，、；]$/.test(pattern)) return false
    // `cut -f1,2` and `ps -o pid,user` are no lists.
    const isOptionValue =
      /\S,\S/.test(pattern) && pieces.some((piece) => /(?:^| )-/.test(piece) && !/[，、；]|, /.test(pattern))
    return (
      !isOptionValue && pieces.length > 0 && pieces.every((piece) => /[a-z]{2}|\d\D+\d|\p{Lo}/iu.test(piece)) && pieces
    )
  },
}

const escape = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

const windowsPath: Slip = {
  cause: {
    en: 'A backslash in a pattern starts an escape, so a Windows path needs two.',
    zh: '反斜杠在正则表达式中表示转义，Windows 路径需要写两个反斜杠。',
  },
  meant(pattern) {
    const path = restoreBackslashes(pattern)
    return (
      /^[a-z]:\\(?!.*\\\\)[^\\/[(|+]/i.test(path) && !/[|+]|\.\*/.test(path) && [escape(path).replaceAll('\\*', '.*')]
    )
  },
}

const controls: Slip = {
  cause: DOUBLE_QUOTED,
  // A tab or a line end means the same in a pattern either way.
  meant: (pattern) => [
    pattern.replace(/[^\P{Cc}\t-\r]|[\u2028\u2029]/gu, (char) =>
      restoreBackslashes(char, char === '\b' ? '\\' : '\\\\'),
    ),
  ],
}

const USUAL_FLAGS = /^(?:[gimsu]|gi|ig|gm|im|is|iu|gim|giu)$/
const FOLDER = anyOf({
  atRoot: /^(?:etc|usr|var|tmp|home|root|dev|s?bin|lib|opt|srv|mnt|sys|proc|boot|users)$/,
  dotted: /^\\?\.[\w-]+$/,
  nested: /[^\\]\//,
})

const literal: Slip = {
  cause: {
    en: 'A pattern has no slashes around it and no flags; case is always ignored. (A folder is written [/]name/.)',
    zh: '正则表达式两侧不需要斜杠，也不需要标志，匹配时始终忽略大小写。（如果指的是文件夹，请写成 [/]name/。）',
  },
  meant(pattern) {
    if (pattern.startsWith('(?i)')) return [pattern.slice(4)]
    const [, body, flags] = /^\/(.+)\/([a-z]*)$/.exec(pattern) ?? []
    return body !== undefined && (flags ? USUAL_FLAGS.test(flags) : !FOLDER.test(body)) && [body]
  },
}

/** A star that repeats nothing, or one that stands where a name would: `*.env`, `logs/*.gz`, `git push * main`. */
const WILDCARD = /^\*|\*\*|[/-]\*[^?]|\w\*\.\w| \* /

const glob: Slip = {
  cause: {
    en: 'It is a shell wildcard, but patterns are regular expressions.',
    zh: '这是 shell 通配符，而这里需要正则表达式。',
  },
  meant(pattern) {
    if (!WILDCARD.test(pattern) || /[\\(^$|+]|[^*]\.\*./.test(pattern)) return false
    const meant = pattern
      .replace(/^\*\*\/|^\*+|(?<!\*)\*+$/g, '')
      .replace(/\*\*\/|\*+|[.?]|\{[^{}]*,[^{}]*\}/g, (sign) =>
        sign[0] === '{'
          ? `(?:${escape(sign.slice(1, -1)).replaceAll(',', '|')})`
          : ({ '.': '\\.', '?': '.' }[sign] ?? '.*'),
      )
    return [/[\w}]$/.test(pattern) ? `${meant}\\b` : meant]
  },
}

const POSIX_CLASSES: Record<string, string> = {
  space: '\\s',
  blank: '\\s',
  digit: '\\d',
  alpha: 'a-z',
  alnum: 'a-z\\d',
}

const dialect: Slip = {
  cause: {
    en: 'It is not written as JavaScript reads a pattern: a backslash is single, and there is no [:class:].',
    zh: '这不是 JavaScript 正则表达式的写法：反斜杠只写一个，也不支持 [:class:]。',
  },
  meant(pattern) {
    const single = /\\\\[sdw][+*]|^\\\\b.*\\\\b$/i.test(pattern) ? pattern.replaceAll('\\\\', '\\') : pattern
    return [single.replace(/\[:(space|blank|digit|alpha|alnum):\]/g, (_, name: string) => POSIX_CLASSES[name]!)]
  },
}

const typography: Slip = { cause: TYPOGRAPHY, meant: (pattern) => [toAscii(pattern)] }

export const PATTERN_SLIPS = [
  invisible,
  wrapped,
  windowsPath,
  controls,
  list,
  wrapped,
  typography,
  literal,
  glob,
  dialect,
]
