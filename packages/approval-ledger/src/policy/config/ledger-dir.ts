import { homedir } from 'node:os'
import { isAbsolute, join, resolve } from 'node:path'
import { expandHome } from '@dsh-approvals/plugin-kit/host'
import { cannotBe, formsOf, shown } from '@dsh-approvals/plugin-kit/storage'
import type { Text } from '@dsh-approvals/risk-core'

/** A variable as sh, PowerShell or cmd spells it. */
const VARIABLE = /\$\{(\w+)(?::?-([^}]*))?\}|\$(?:env:)?([a-z_]\w*)|%(\w+)%/gi
const QUOTED = /^['"‘“](.*)['"’”]$/
const FULL_WIDTH: Record<string, string> = { '～': '~', '〜': '~', '＄': '$', '￥': '$', '％': '%' }

const BACKSLASHES = {
  en: ' Backslashes are kept only in single quotes.',
  zh: '反斜杠只有写在单引号内才会保留。',
}

/** A path as a shell hands it over: from the current folder. Blank is the default folder. */
export const resolveLedgerDir = (setting: string, home: string): string =>
  setting ? resolve(expandHome(setting)) : join(home, 'approval-ledger')

/** The ledger's folder for a `ledgerDir` setting. It never depends on where DSH was started, which is some project. */
export function placeLedger(setting: string, home: string, env = process.env): { dir: string; notice?: Text } {
  const known: NodeJS.ProcessEnv = { ...env, DSH_HOME: home, HOME: homedir(), USERPROFILE: homedir() }
  const expand = (text: string): string =>
    text.replace(VARIABLE, (whole, braced?: string, fallback?: string, bare?: string, windows?: string) => {
      const name = braced ?? bare ?? windows ?? ''
      return known[name] || known[name.toUpperCase()] || (fallback === undefined ? whole : expand(fallback))
    })
  const typed = setting.replace(QUOTED, '$1')
  // An absolute path is taken to the letter: `$` and `%` may be part of a name.
  const path = isAbsolute(typed)
    ? typed
    : expandHome(expand(typed.replace(/^./, (first) => FULL_WIDTH[first] ?? first).replace(/[／\\]/g, '/')))
  const unusable = /\p{Cc}/u.test(path) || (!isAbsolute(path) && /^~|[$%]|^[a-z]:/i.test(path))
  const dir = unusable || !path ? resolveLedgerDir('', home) : resolve(home, path)

  if (unusable) {
    const cause = /\p{Cc}/u.test(path) ? BACKSLASHES : { en: '', zh: '' }
    const why = {
      en: `It names no folder on this machine, so the ledger is kept in ${dir}.${cause.en}`,
      zh: `它不是本机上的文件夹，因此台账保存在 ${dir}。${cause.zh}`,
    }
    return { dir, notice: cannotBe('ledgerDir', setting, formsOf(['ledgerDir'], ['~/audit/dsh']), why) }
  }
  if (!path || isAbsolute(path)) return { dir }
  const inFull = formsOf(['ledgerDir'], [dir])
  const notice = {
    en: `ledgerDir ${shown(setting)} is relative, so it counts from DSH's home. Write it in full: ${inFull.en}`,
    zh: `ledgerDir ${shown(setting)} 是相对路径，因此从 DSH 的主目录算起。请写完整路径：${inFull.zh}`,
  }
  return { dir, notice }
}
