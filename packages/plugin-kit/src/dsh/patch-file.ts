// Why DSH could not apply a `cordis.patch.yml`. Its own message gives a position, and seldom the slip.
import type { Text } from '@dsh-approvals/risk-core'

const SLIPS: [sign: RegExp, advice: Text][] = [
  [
    /^\[\]\s*$[^]*^-|^-[^]*^\[\]\s*$/m,
    { en: 'It has a line "[]" beside your rows: delete that line.', zh: '文件中除配置行外还有一行“[]”，请删除它。' },
  ],
  [
    /^ *[\t\u3000]/m,
    { en: 'Indent with plain spaces, not tabs or full-width ones.', zh: '请用半角空格缩进，不要用制表符或全角空格。' },
  ],
  [
    /^[\s-]*\w+(?:：|:[^\s/\\])/m,
    { en: 'End each key with an ASCII colon and a space.', zh: '每个键名后应是英文冒号加一个空格。' },
  ],
  [
    /^[^#'\n]*"[^"\n]*\\/m,
    {
      en: 'Put a Windows path or a pattern in single quotes, which keep backslashes.',
      zh: 'Windows 路径和正则表达式请用单引号，这样反斜杠才会保留。',
    },
  ],
  [
    /^[\s-]*(?:\w+: +\[?)?[@%*]/m,
    { en: 'Put a value that starts with @, % or * in single quotes.', zh: '以 @、% 或 * 开头的值请用单引号括起来。' },
  ],
]

const INSERTED: Text = {
  en: 'An installed plugin is not inserted again: start its row with "- id:", with no "insert:" above it.',
  zh: '已安装的插件不需要再次插入：配置行直接以“- id:”开头，不要写在“insert:”之下。',
}

export function patchFailure(file: string, text: string, error: string): Text {
  const cause = error.split('\n')[0]?.replace(`dsh: failed to parse patches ${file}: `, '')
  const advice = SLIPS.flatMap(([sign, one]) => (sign.test(text) ? [one] : []))
  if (error.includes('duplicate loader entry')) advice.push(INSERTED)
  return {
    en: [
      `DSH could not apply your edit of ${file}, so the earlier config holds, and DSH may not start again (${cause}).`,
      ...advice.map(({ en }) => en),
    ].join(' '),
    zh: `DSH 未能应用你对 ${file} 的修改，仍沿用之前的配置，且下次可能无法启动（${cause}）。${advice.map(({ zh }) => zh).join('')}`,
  }
}
