import type { Text } from '@dsh-approvals/risk-core'

/** The language of this process's user. Windows sets none of the variables, and there `Intl` knows. */
export function languageOfSystem(): keyof Text {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  return /^zh/i.test(LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale) ? 'zh' : 'en'
}
