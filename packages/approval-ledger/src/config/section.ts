import type { Text } from '@dsh-approvals/risk-core'
import * as z from 'zod/mini'

/** What reading a config has to say. A fault turns automatic allows off; a notice does not. */
export interface Remarks {
  faults: Text[]
  notices: Text[]
}

const Mapping = z.record(z.string(), z.unknown())

const show = (value: unknown) => (JSON.stringify(value) ?? String(value)).slice(0, 120)

/** Reads one level of the config key by key, so that a wrong key never costs the right ones. */
export class Section {
  readonly #values: Record<string, unknown>
  readonly #prefix: string
  readonly #remarks: Remarks
  /** The keys read so far, each with an example of a valid value. */
  readonly #known = new Map<string, string>()

  constructor(values: unknown, prefix: string, remarks: Remarks) {
    this.#values = Mapping.safeParse(values).data ?? {}
    this.#prefix = prefix
    this.#remarks = remarks
  }

  /** A key's value. Undefined when it is absent, empty in YAML, or wrong. */
  read<T>(key: string, schema: z.ZodMiniType<T>, example: string): T | undefined {
    this.#known.set(key, example)
    const value = this.#values[key]
    if (value === undefined || value === null) return undefined
    const parsed = schema.safeParse(value)
    if (!parsed.success) this.refuse(key, value)
    return parsed.data
  }

  section(key: string, example: string): Section {
    return new Section(this.read(key, Mapping, example), `${this.#prefix}${key}.`, this.#remarks)
  }

  choice<const T extends string>(key: string, choices: readonly [T, ...T[]]): T {
    return this.read(key, z.enum(choices), choices.join(' | ')) ?? choices[0]
  }

  /** A list of strings. One string on its own is a list of one. */
  list(key: string, example: string): string[] {
    const items = [this.read(key, z.union([z.string(), z.array(z.unknown())]), example) ?? []].flat()
    for (const item of items) if (typeof item !== 'string') this.refuse(key, item)
    return items.filter((item) => typeof item === 'string')
  }

  /** A whole number, clamped to its range. */
  number(key: string, fallback: number, min: number, max: number): number {
    const given = this.read(key, z.number(), String(fallback)) ?? fallback
    const used = Math.min(Math.max(Math.floor(given), min), max)
    if (used !== given) {
      const name = this.#prefix + key
      this.#remarks.notices.push({
        en: `Config: ${name} is a whole number from ${min} to ${max}, so ${given} counts as ${used}.`,
        zh: `配置：${name} 应为 ${min} 到 ${max} 的整数，因此 ${given} 按 ${used} 处理。`,
      })
    }
    return used
  }

  refuse(key: string, value: unknown, why?: Text): void {
    const name = this.#prefix + key
    const example = `${key}: ${this.#known.get(key)}`
    this.#remarks.faults.push({
      en: `Config: ${name} cannot be ${show(value)}.${why ? ` ${why.en}` : ''} Valid example: ${example}`,
      zh: `配置：${name} 不能是 ${show(value)}。${why?.zh ?? ''}正确示例：${example}`,
    })
  }

  /** Reports and returns the keys that nothing has read. Call it last. */
  strays(): [key: string, value: unknown][] {
    const strays = Object.entries(this.#values).filter(([key]) => !this.#known.has(key))
    const keys = [...this.#known.keys()]
    for (const [stray] of strays) {
      const nearest = keys.reduce((best, key) => (likeness(key, stray) > likeness(best, stray) ? key : best))
      const example = `${nearest}: ${this.#known.get(nearest)}`
      this.#remarks.faults.push({
        en: `Config: there is no key ${this.#prefix}${stray}. The keys here are ${keys.join(', ')}. Valid example: ${example}`,
        zh: `配置：不存在 ${this.#prefix}${stray} 这个键。此处可用的键有 ${keys.join('、')}。正确示例：${example}`,
      })
    }
    return strays
  }
}

/** The share of letters that two keys have in common, to choose which example to show. */
function likeness(a: string, b: string): number {
  const [left, right] = [new Set(a.toLowerCase()), new Set(b.toLowerCase())]
  const shared = [...left].filter((letter) => right.has(letter)).length
  return shared / (left.size + right.size - shared)
}
