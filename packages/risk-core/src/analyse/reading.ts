import type { Effect } from '../model/analysis.ts'
import type { Subject } from '../model/types.ts'
import type { Site } from '../paths/site.ts'
import type { Hit } from './assessment.ts'
import type { Scan } from './scan.ts'

/** What has been learnt so far about one call. */
export interface Reading {
  subject: Subject
  site: Site
  /** The commands that it would run. */
  scan: Scan
  hits: Hit[]
  /** What a file tool does. */
  effects: Effect[]
}
