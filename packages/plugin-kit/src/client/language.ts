import type { Text } from '@dsh-approvals/risk-core'
import { useSyncExternalStore } from 'react'

export type Language = keyof Text

const languageOf = (locale: string): Language => (locale.toLowerCase().startsWith('zh') ? 'zh' : 'en')

let current: Language = 'en'
const listeners = new Set<() => void>()

export const language = (): Language => current

export function setLanguage(locale: string): void {
  current = languageOf(locale)
  for (const listener of listeners) listener()
}

export function onLanguage(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Picks DSH's current language out of a text, and renders again when it changes. */
export function useText(): (text: Text) => string {
  const active = useSyncExternalStore(onLanguage, language)
  return (text) => text[active]
}
