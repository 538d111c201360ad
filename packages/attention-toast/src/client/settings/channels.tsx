import { useText } from '@dsh-approvals/plugin-kit/client'
import type { Text } from '@dsh-approvals/risk-core'
import type { ReactNode } from 'react'
import type { PushedState } from '../../protocol.ts'
import type { ChannelId } from '../../settings/settings.ts'
import { postQuietly } from '../host.ts'
import type { Actions } from '../tab.ts'
import { useView, type View } from '../view.ts'
import { Button, Choice, Group, Row, type Form } from './rows.tsx'

const NAMES: Record<ChannelId, Text> = {
  page: { en: 'Inside the page', zh: '页面内' },
  browser: { en: 'System, through the page', zh: '系统通知（经由页面）' },
  host: { en: 'System, from the host', zh: '系统通知（由宿主发出）' },
}

type Health = ['good' | 'poor' | 'off', Text]

const OFF: Health = ['off', { en: 'Turned off by toast.spawn: false.', zh: '已被 toast.spawn: false 关闭。' }]

const LINKS: Record<NonNullable<View['link']>, Health> = {
  live: ['good', { en: 'Connected to the host.', zh: '已连接宿主。' }],
  crowded: [
    'poor',
    {
      en: 'This browser has no connection to spare, as with five DSH tabs. Toasts may come a second late.',
      zh: '此浏览器没有空闲连接（例如打开了五个 DSH 标签页），提醒可能延迟一秒。',
    },
  ],
  lost: ['poor', { en: 'Not connected to the host.', zh: '未连接宿主。' }],
}

const PERMISSIONS: Record<View['permission'], Health> = {
  granted: ['good', { en: 'Allowed. Do Not Disturb hides these.', zh: '已授权。勿扰模式会隐藏此类通知。' }],
  default: ['poor', { en: 'The browser needs your permission.', zh: '需要你在浏览器中授权。' }],
  denied: [
    'poor',
    {
      en: "Blocked. Allow notifications in the browser's site settings.",
      zh: '已被禁止。请在浏览器的网站设置中允许通知。',
    },
  ],
  unsupported: ['off', { en: 'This browser has none for this address.', zh: '此浏览器在当前地址下不支持通知。' }],
}

function hostHealth({ name, state = 'unknown', cause }: Partial<PushedState['health'][string]> = {}): Health {
  if (state === 'ready')
    return ['good', { en: `Ready (${name}). Needs no open page.`, zh: `可用（${name}），无需打开页面。` }]
  if (state === 'unknown') return ['off', { en: 'Checking…', zh: '正在检查…' }]
  return state === 'off' ? OFF : ['poor', { en: `Not available: ${cause}`, zh: `不可用：${cause}` }]
}

/** The three channels, how each is doing, and which one is in use. */
export function Channels({ form, state, actions }: { form: Form; state: PushedState; actions: Actions }) {
  const t = useText()
  const { link = 'lost', permission } = useView()
  const native = state.health['browser']?.state !== 'off'

  function row(channel: ChannelId, health: Health, action: ReactNode) {
    const cause = health[0] === 'good' && state.health[channel]?.cause
    const [level, text]: Health = cause
      ? ['poor', { en: `The last toast failed: ${cause}`, zh: `上一条提醒失败：${cause}` }]
      : health
    const here = channel === 'page' && form.settings.channel === 'auto'
    const away = channel === state.away
    const use =
      here === away
        ? { en: 'in use', zh: '使用中' }
        : here
          ? { en: 'while you are here', zh: '在 DSH 时使用' }
          : { en: 'while you are away', zh: '离开时使用' }
    return (
      <div className="dat-row" data-channel={channel}>
        <div>
          <i className="dat-dot" data-health={level} />
          {t(NAMES[channel])}
          {(here || away) && <span className="dat-tag">{t(use)}</span>}
          <small>{t(text)}</small>
        </div>
        {action}
      </div>
    )
  }

  const allow = () => void Notification.requestPermission().then(() => actions.refresh())
  return (
    <Group heading={{ en: 'Channels', zh: '提醒渠道' }}>
      {row('page', LINKS[link], <Reconnect actions={actions} />)}
      {row(
        'browser',
        native ? PERMISSIONS[permission] : OFF,
        native && permission === 'default' && <Button label={{ en: 'Allow', zh: '授权' }} onClick={allow} />,
      )}
      {row('host', hostHealth(state.health['host']), null)}
      <Choice
        form={form}
        name="channel"
        label={{ en: 'Channel', zh: '使用的渠道' }}
        hint={{ en: 'Automatic takes the first of these that works.', zh: '“自动”会依次选用第一个可用的渠道。' }}
        options={[['auto', { en: 'Automatic', zh: '自动' }], ...(Object.entries(NAMES) as [ChannelId, Text][])]}
      />
      <Row label={{ en: 'Preview', zh: '预览' }}>
        <Button label={NAMES.page} onClick={() => postQuietly('preview', { where: 'here' })} />
        <Button
          label={{ en: 'As if you were away', zh: '模拟离开时' }}
          onClick={() => postQuietly('preview', { where: 'away' })}
        />
      </Row>
    </Group>
  )
}

export function Reconnect({ actions }: { actions: Actions }) {
  function reconnect(): void {
    actions.refresh()
    postQuietly('reconnect', {})
  }
  return <Button label={{ en: 'Reconnect', zh: '重新连接' }} onClick={reconnect} />
}
