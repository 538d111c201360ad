// The first step of the build.
import { PROGRAMS } from '../src/programs/index.ts'
import { definitionFaults } from './definition-faults.ts'

const faults = definitionFaults(PROGRAMS)
if (faults.length > 0) throw new Error(`Faults in src/programs (see docs/adding-a-program.md):\n${faults.join('\n')}`)
