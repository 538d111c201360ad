import type { Text } from '@dsh-approvals/risk-core'
import type { Card, Place } from '../protocol.ts'
import type { Kind } from '../settings/settings.ts'
import { HEADINGS } from '../words.ts'
import { isSticky, type Toast } from './board.ts'
import type { Notice } from './notices.ts'

const LISTED = 3
const PLAN: Text = { en: 'Plan review', zh: '计划待审' }

const SEVERAL: Record<Kind, (count: number) => Text> = {
  permission: (count) => ({ en: `${count} approvals needed`, zh: `${count} 项等待审批` }),
  question: (count) => ({ en: `${count} questions`, zh: `收到 ${count} 个提问` }),
  blocked: (count) => ({ en: `${count} calls blocked`, zh: `${count} 次调用已拦截` }),
  failed: (count) => ({ en: `${count} tasks failed`, zh: `${count} 个任务出错` }),
  completed: (count) => ({ en: `${count} tasks completed`, zh: `${count} 个任务完成` }),
  sidelinedone: (count) => ({ en: `${count} side-line tasks completed`, zh: `${count} 个支线任务完成` }),
}

const severity = ({ risk }: Notice) => ['low', 'medium', 'high'].indexOf(risk ?? 'low')

/** What a toast says. In private mode that is its kind, tool and risk, and nothing that anyone wrote. */
export function cardOf(toast: Toast, isPrivate: boolean): Card {
  const { key, kind } = toast
  const notices = toast.notices.toSorted((a, b) => severity(b) - severity(a))
  const [first] = notices as [Notice, ...Notice[]]
  const sticky = isSticky(toast)
  const places = new Map<string, Place>()
  for (const { id, sessionId, title } of toast.preview ? [] : notices) {
    places.set(sessionId, { sessionId, ...(!isPrivate && { title }), ...(sticky && { waitId: id }) })
  }
  const card = { key, kind, sticky, heading: headingOf(toast, first), risk: first.risk, places: [...places.values()] }
  if (notices.length === 1) {
    const { title, tool, command, lines } = first
    return isPrivate ? { ...card, tool, lines: [] } : { ...card, title, tool, command, lines }
  }
  if (isPrivate) return { ...card, lines: [] }
  const title = places.size === 1 ? first.title : undefined
  const lines = notices.slice(0, LISTED).map((notice) => lineOf(notice, title === undefined))
  const more = notices.length - LISTED
  return { ...card, title, lines: more > 0 ? [...lines, { en: `and ${more} more`, zh: `另有 ${more} 项` }] : lines }
}

function headingOf({ kind, notices, reminder, preview }: Toast, first: Notice): Text {
  const one = first.plan ? PLAN : HEADINGS[first.kind]
  const { en, zh } = notices.length > 1 ? SEVERAL[kind](notices.length) : one
  if (preview) return { en: `${en} (preview)`, zh: `${zh}（预览）` }
  return reminder ? { en: `Reminder: ${en}`, zh: `再次提醒：${zh}` } : { en, zh }
}

function lineOf({ title, command, lines }: Notice, titled: boolean): Text {
  const line = (language: keyof Text) => [titled && title, command ?? lines[0]?.[language]].filter(Boolean).join(' · ')
  return { en: line('en'), zh: line('zh') }
}
