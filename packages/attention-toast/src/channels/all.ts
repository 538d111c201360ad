import type { Channel } from './channel.ts'
import { DbusChannel } from './dbus.ts'
import { MACOS, NotifierChannel, WINDOWS } from './notifier.ts'
import { tabChannels, type TabCards } from './tabs.ts'

/** Every channel, in the order in which they are tried. `onBack` is told when one that failed can be used again. */
export function allChannels(tabCards: TabCards, onBack: () => void): Channel[] {
  const system = process.platform === 'win32' ? WINDOWS : process.platform === 'darwin' ? MACOS : undefined
  return [...tabChannels(tabCards), system ? new NotifierChannel(system) : new DbusChannel(onBack)]
}
