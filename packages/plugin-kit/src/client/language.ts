import type { Text } from '@dsh-approvals/risk-core'
import { useSyncExternalStore } from 'react'
import { createStore } from './store.ts'

export type Language = keyof Text

const languageOf = (locale: string): Language => (locale.toLowerCase().startsWith('zh') ? 'zh' : 'en')

const current = createStore<Language>('en')

export const { get: language, subscribe: onLanguage } = current
export const setLanguage = (locale: string): void => current.set(languageOf(locale))

/** Picks DSH's current language out of a text, and renders again when it changes. */
export function useText(): (text: Text) => string {
  const active = useSyncExternalStore(onLanguage, language)
  return (text) => text[active]
}
