import type { Text } from '@dsh-approvals/risk-core'
import { asReason, type Notice } from './notices.ts'

/** The notices of the settings page's preview. The approval is the last. */
export function samples(language: keyof Text): Notice[] {
  const sample = (kind: Notice['kind'], title: Text, ...lines: Text[]): Notice => ({
    id: `sample-${kind}`,
    kind,
    sessionId: 'sample',
    title: title[language],
    lines,
  })
  return [
    sample('completed', { en: 'Update the changelog', zh: '更新变更日志' }),
    sample(
      'question',
      { en: 'Add a cache', zh: '添加缓存' },
      { en: 'Should entries expire after an hour or a day?', zh: '缓存条目应在一小时后还是一天后过期？' },
    ),
    {
      ...sample(
        'permission',
        { en: 'Release 2.4', zh: '发布 2.4' },
        asReason({ en: 'The release branch was rebased.', zh: '发布分支已变基。' }),
      ),
      tool: 'bash',
      command: 'git push --force origin release',
      risk: 'high',
    },
  ]
}
