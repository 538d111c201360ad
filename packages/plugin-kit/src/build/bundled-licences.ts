import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Options } from 'tsup'

type EsbuildPlugin = NonNullable<Options['esbuildPlugins']>[number]

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/

/** Writes `lib/licences/<bundle>.txt`, since the libraries in a bundle ask that their notices travel with it. */
export const bundledLicences = (bundle: string): EsbuildPlugin => ({
  name: 'bundled-licences',
  setup: (build) =>
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs))
      const folders = new Map(
        inputs.map((input) => PACKAGE_FOLDER.exec(input)).flatMap((found) => (found ? [[found[1], found[0]]] : [])),
      )
      if (folders.size === 0) return
      const notices = [...folders].map(([name, folder]) => {
        const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one))
        if (!file) throw new Error(`${name} has no licence file to ship with the bundle`)
        return `# ${name}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`
      })
      mkdirSync(join('lib', 'licences'), { recursive: true })
      writeFileSync(join('lib', 'licences', `${bundle}.txt`), notices.sort().join('\n'))
    }),
})
