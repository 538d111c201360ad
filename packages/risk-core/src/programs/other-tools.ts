// Programs that belong to no family here. A new one can start in this file.
import { type Program, readers, risky, someArgument } from './support/program.ts'
import { mayFit, surelyFits } from './support/shape.ts'

export const otherTools: Program[] = [
  {
    names: 'dsh',
    options: '--profile',
    risks: {
      'oversight/manage-plugins': (command) =>
        command.has('--from-default-profile') ||
        (mayFit(command, 'plugin|plugins') && !surelyFits(command, 'plugin|plugins list|ls|why|outdated')),
      'oversight/skip-permissions': ({ assignments }) =>
        assignments.some(({ value }) => value.endsWith('=danger-full-access')),
    },
    examples: { 'dsh plugin list': 'medium', 'dsh plugin --profile list add a': 'oversight/manage-plugins' },
  },
  ...risky('oversight/skip-permissions', [
    ['codex', someArgument(/^danger-full-access$/), 'codex -s danger-full-access'],
  ]),
  ...readers([['ollama', 'list|ls|ps|show', 'ollama list']]),
  {
    names: 'tldr info say logger notify-send cowsay figlet',
    takesText: true,
    examples: { 'tldr git push -f': 'medium' },
  },
]
