import { either, r } from './form.ts'

/** Lower-case words and small numbers with separators, as branches, images and resources are named. */
const READABLE_NAME = /^(?:[a-z]+\d{0,2}|v?\d{1,4})(?:[-_./:]+(?:[a-z]+\d{0,2}|v?\d{1,4}))+$/i

export const isReadableName = (value: string): boolean => READABLE_NAME.test(value)

/** Unlike a word or a name: it mixes letters with digits or symbols, or is a longer number. */
export const looksChosen = (value: string): boolean =>
  /^\d{4,}$/.test(value) || (/[A-Za-z]/.test(value) && /[\d!@#$%^&*]/.test(value) && value.length >= 4)

const OTHER_THINGS = either({
  code: r`^[-$@#%*.]|[^!-~]|[\\()[\]{}<>|,;?\x60]|=[^=]|%[\dA-F]{2}|[_./-]\*|\*[_./-]`,
  fileOrHost: r`\.[a-z]{1,5}$|\d\.\d|^[a-z_.-]+@[a-z][a-z\d-]*$|^[\w.-]*[a-z]{3}/|^[/~]`,
  id: r`^[a-z]{1,8}[_-][A-Za-z\d]+$|^sha\d+-|^[\da-f]{8}-[\da-f]{4}-|^0x|^\d{4}-\d\d`,
  algorithm: r`^(?:(?:sha|SHA|aes|AES|[HRE]S|utf|base|oauth|argon|pkcs|ed|[xX]|python|u?int|float|latin)\d+\w{0,3})$`,
})
const OTHER_THING = new RegExp(OTHER_THINGS)

/** Names have few changes of case, few rare letters and many vowels. The weights were fitted on 25,000 identifiers. */
function randomness(value: string): number {
  const count = (pattern: RegExp) => value.match(pattern)?.length ?? 0
  const changes = count(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)
  return 2 * changes + count(/[jkqwxz]/gi) - 2 * count(/[aeiou]/g) - 0.15 * value.length
}

/** `strong`: unlike any name that people give to things. `weak`: as `hunter2`, which could also name a host. */
export function lookOf(value: string): 'strong' | 'weak' | undefined {
  if (!/[\d!@#$%^&*]|[a-z][A-Z].*[A-Z]/.test(value) || OTHER_THING.test(value) || isReadableName(value))
    return undefined
  const isMixed = /[A-Z]/.test(value) && /[a-z]/.test(value)
  if (/[!@#%^&*]/.test(value) && /\d/.test(value) && (isMixed || /^\w+\d!$/.test(value))) return 'strong'
  // Hexadecimal is more often a hash or an id.
  const score = value.length >= 7 && (isMixed || /^(?=.*[g-z])[a-z\d]{12,}$/i.test(value)) ? randomness(value) : -9
  if (score > 3) return 'strong'
  return (score > -3 || looksChosen(value)) && !/[_./-]|^\D+\*$/.test(value) ? 'weak' : undefined
}
