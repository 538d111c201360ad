import { hostname, userInfo } from 'node:os'
import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import { trackingOf } from '@dsh-approvals/plugin-kit/host/calls.ts'
import { profileOf, safely, type Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import type { CallRecord } from '@dsh-approvals/risk-core/registry'
import type { Config } from './config/config.ts'
import { resolveLedgerDir } from './config/ledger-dir.ts'
import { Grants } from './grants/grants.ts'
import { recordConfig, recordEvent, type Actor, type Change } from './record/events.ts'
import { Recorder } from './record/recorder.ts'
import { rowsOf, type Author } from './record/rows.ts'

/** A call that is in a journal, and where. It finishes there even if the config changes meanwhile. */
interface Journalled {
  recorder: Recorder
  author: Author
}

/** The ledger of one loaded plugin: its folder, what writes to it, and who is told of changes. */
export class Ledger {
  readonly dir: string
  readonly config: Config
  readonly grants: Grants
  readonly #host: Host
  readonly #actor: Actor
  readonly #current: Journalled
  readonly #open: Map<CallRecord, Journalled>
  readonly #listeners = new Set<() => void>()

  constructor(host: Host, config: Config) {
    this.#host = host
    this.config = config
    this.dir = resolveLedgerDir(config.ledgerDir, host.home)
    this.#actor = { user: userName(), host: hostname(), profile: profileOf(host) }
    const recorder = host.retain(
      `approval-ledger/recorder/${this.dir}`,
      () => new Recorder(this.dir, trackingOf(host).bootId),
    )
    this.#current = { recorder, author: { ...this.#actor, plugin: host.name, mode: config.mode } }
    this.#open = host.retain('approval-ledger/open', () => new Map())
    const ended = host.retain('approval-ledger/ended-grants', () => new Set<string>())
    this.grants = new Grants(this.dir, config, (change) => this.#recordChange(change), ended)
  }

  /** Recovers what dead hosts left, and finishes the calls that ended while this plugin was being reloaded. */
  start(): void {
    const { recorder } = this.#current
    recorder.start()
    this.#changed(recorder)
    for (const call of this.#open.keys()) if (call.result) this.commit(call)
    // An unwritable folder has been reported once already.
    if (recorder.failure !== undefined) return
    safely(this.#host, 'recording the config', () => recordConfig(this.dir, this.#actor, this.config))
    safely(this.#host, 'reading session grants', () => this.grants.tidy())
  }

  /** Calls `listener` after this host has changed anything in the folder. */
  onChange(listener: () => void): void {
    this.#listeners.add(listener)
  }

  /** Journals a call as it stands. True if its record is safely written. */
  note(call: CallRecord): boolean {
    const place = this.#open.get(call) ?? this.#current
    const rows = rowsOf(call, place.author)
    if (rows.length === 0) return false
    this.#open.set(call, place)
    const written = place.recorder.note(call.id, rows)
    this.#changed(place.recorder)
    return written
  }

  /** Writes the rows of a call that is over. */
  commit(call: CallRecord): void {
    const { recorder, author } = this.#open.get(call) ?? this.#current
    this.#open.delete(call)
    const rows = rowsOf(call, author)
    if (rows.length === 0) return
    recorder.commit(call.id, rows)
    this.#changed(recorder)
  }

  /** Tells the listeners that something changed. */
  announce(): void {
    for (const listener of this.#listeners) safely(this.#host, 'announcing a change', listener)
  }

  #recordChange(change: Change): void {
    safely(this.#host, 'recording a change', () => recordEvent(this.dir, this.#actor, change))
    this.announce()
  }

  #changed({ failure }: Recorder): void {
    if (failure === undefined) this.#host.resolve('unwritable')
    else {
      this.#host.report('unwritable', {
        en: `The ledger cannot be written (${causeOf(failure)}). Your own decisions still apply, and nothing is allowed automatically until it can.`,
        zh: `无法写入台账（${causeOf(failure)}）。你的决定仍然有效；在恢复写入之前，不会自动放行任何请求。`,
      })
    }
    this.announce()
  }
}

/** A container's user may have no name. */
function userName(): string {
  try {
    return userInfo().username
  } catch {
    return `uid ${process.getuid?.()}`
  }
}
