import { causeOf } from '@dsh-approvals/plugin-kit/common'
import type { Host } from '@dsh-approvals/plugin-kit/host'
import type { Channel } from './channel.ts'

export interface ChannelHealth {
  name: string
  /** `off`: by `toast.spawn`. `unknown`: not needed so far. */
  state: 'ready' | 'failed' | 'off' | 'unknown'
  cause?: string
}

/** How each channel fared last, for the settings page and the console. */
export class Health {
  readonly #host: Host
  /** By channel id. A channel that works is here with no cause. */
  readonly #failures = new Map<string, string | undefined>()

  constructor(host: Host) {
    this.#host = host
  }

  of({ id, name }: Channel): ChannelHealth {
    const cause = this.#failures.get(id)
    return { name, cause, state: cause !== undefined ? 'failed' : this.#failures.has(id) ? 'ready' : 'unknown' }
  }

  /** A channel showed a toast, or failed to. */
  note(channel: Channel, failure?: string): void {
    this.#set(channel, failure)
    // A tab that fails is no lasting fault: it may just have been closed.
    if (failure === undefined || !channel.check) return
    this.#host.report(`channel:${channel.id}`, {
      en: `The host cannot show system notifications (${channel.name}: ${failure}). Toasts need an open DSH page.`,
      zh: `宿主无法显示系统通知（${channel.name}：${failure}）。只有打开 DSH 页面才能收到提醒。`,
    })
  }

  /** Tries a channel without showing anything. */
  async check(channel: Channel): Promise<void> {
    if (channel.check) this.#set(channel, await channel.check().then(() => undefined, causeOf))
  }

  #set({ id }: Channel, failure: string | undefined): void {
    this.#failures.set(id, failure)
    if (failure === undefined) this.#host.resolve(`channel:${id}`)
  }
}
