// A grant is a file: its terms on the first line, then one line for each use. Using one costs the same at any size of
// ledger, and a file that is missing or damaged is simply no grant.
import { hash } from 'node:crypto'
import { appendFileSync, constants, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from '@dsh-approvals/plugin-kit/host/files.ts'
import * as z from 'zod/mini'
import { parseObject } from '../record/lines.ts'

export const GRANTS_FOLDER = 'grants'

const Terms = z.object({
  v: z.literal(1),
  /** `<sessionId>::<tool>::<sandboxMode>`. */
  grantKey: z.string(),
  sessionId: z.string(),
  tool: z.string(),
  sandboxMode: z.string(),
  workspace: z.nullable(z.string()),
  /** The programs and subcommands, or the paths, that it is limited to. */
  only: z.optional(z.array(z.string())),
  grantedAt: z.number(),
  ttlMs: z.number(),
  maxUses: z.number(),
})

export type Terms = z.infer<typeof Terms>
export type StoredGrant = Terms & { file: string; uses: string[] }

const digest = (value: unknown) => hash('sha256', JSON.stringify(value)).slice(0, 24)

export class GrantStore {
  readonly #folder: string

  constructor(dir: string) {
    this.#folder = join(dir, GRANTS_FOLDER)
  }

  /** Starts a grant, or renews the one with the same reach. */
  put(terms: Terms, uses: string[] = []): void {
    const file = join(this.#folder, `${digest(terms.grantKey)}-${digest(terms.only ?? null)}.jsonl`)
    replaceFile(file, [terms, ...uses].map((line) => `${JSON.stringify(line)}\n`).join(''))
  }

  /** The readable grants, ended ones included: all of them, or those of one key. */
  list(grantKey?: string): StoredGrant[] {
    if (!statSync(this.#folder, { throwIfNoEntry: false })) return []
    const prefix = grantKey === undefined ? '' : digest(grantKey)
    return readdirSync(this.#folder)
      .filter((name) => name.startsWith(prefix) && name.endsWith('.jsonl'))
      .flatMap((name) => read(join(this.#folder, name)) ?? [])
      .filter((grant) => grantKey === undefined || grant.grantKey === grantKey)
  }

  /**
   * Adds a use, and returns the grant as it stood just before that use. Appends are ordered by the file system, so
   * hosts that spend at once each see a different count. A grant that was just revoked is not created again.
   */
  spend({ file, grantedAt }: StoredGrant, useId: string): StoredGrant | undefined {
    const use = JSON.stringify(useId)
    appendFileSync(file, `${use}\n`, { flag: (constants.O_WRONLY | constants.O_APPEND) as unknown as string })
    const after = read(file)
    const position = after?.grantedAt === grantedAt ? after.uses.indexOf(use) : -1
    return after && position >= 0 ? { ...after, uses: after.uses.slice(0, position) } : undefined
  }

  remove({ file }: StoredGrant): void {
    rmSync(file, { force: true })
  }
}

function read(file: string): StoredGrant | undefined {
  try {
    const [first = '', ...uses] = readFileSync(file, 'utf8').trimEnd().split('\n')
    const terms = Terms.safeParse(parseObject(first)).data
    return terms && { ...terms, file, uses }
  } catch {
    return undefined
  }
}
