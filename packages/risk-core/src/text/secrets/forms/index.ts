import type { Form } from '../form.ts'
import { addresses } from './addresses.ts'
import { assignments } from './assignments.ts'
import { code } from './code.ts'
import { guess } from './guesses.ts'
import { input } from './input.ts'
import { options } from './options.ts'
import { programs } from './programs.ts'
import { prose } from './prose.ts'
import { tokens } from './tokens.ts'

/** Every form of secret that is masked. A test runs each one's examples. */
export const FORMS: Form[] = [tokens, addresses, assignments, code, options, programs, guess, input, prose].flat()
