import { language } from '@dsh-approvals/plugin-kit/client'
import { createContext, useContext } from 'react'
import { sessionName } from '../../read/text/words.ts'

/** DSH's page knows the sessions' titles. The page of our own does not. */
export const SessionTitles = createContext<(id: string) => string | undefined>(() => undefined)

export function useSessionName(): (id: string) => string {
  const titleOf = useContext(SessionTitles)
  return (id) => sessionName(id, titleOf(id), language())
}
