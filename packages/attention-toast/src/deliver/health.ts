import { causeOf } from '@dsh-approvals/plugin-kit/errors.ts'
import type { Host } from '@dsh-approvals/plugin-kit/host/host.ts'
import type { DesktopHealth, PushedState } from '../protocol.ts'
import type { Channel } from '../settings/settings.ts'
import type { Desktop } from './desktop.ts'

/** How the channels have fared, for the settings page and the console. */
export class Health {
  fault?: PushedState['fault']
  desktop: DesktopHealth
  readonly #host: Host
  readonly #desktop: Desktop

  constructor(host: Host, desktop: Desktop) {
    this.#host = host
    this.#desktop = desktop
    this.desktop = { name: desktop.name, state: 'unknown' }
  }

  /** A channel showed a toast, or failed to. */
  note(channel: Channel, failure?: string): void {
    if (channel !== 'host') {
      if (failure !== undefined) this.fault = { channel, cause: failure }
      else if (this.fault?.channel === channel) this.fault = undefined
      return
    }
    this.#setDesktop(failure)
    if (failure === undefined) return
    this.#host.report('desktop', {
      en: `The host cannot show system notifications (${failure}). Toasts need an open DSH page.`,
      zh: `宿主无法显示系统通知（${failure}）。只有打开 DSH 页面才能收到提醒。`,
    })
  }

  /** Tries the desktop without showing anything. */
  async check(): Promise<void> {
    this.#setDesktop(await this.#desktop.check().then(() => undefined, causeOf))
  }

  #setDesktop(cause: string | undefined): void {
    this.desktop = { name: this.#desktop.name, state: cause === undefined ? 'ready' : 'unavailable', cause }
    if (cause === undefined) this.#host.resolve('desktop')
  }
}
