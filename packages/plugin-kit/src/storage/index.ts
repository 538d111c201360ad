// Files and settings, with no need of a running DSH.
export { isMissing, OWNER_FILE, OWNER_FOLDER, readText, replaceFile } from './files.ts'
export {
  cannotBe,
  flag,
  isMapping,
  oneOf,
  readSettings,
  shown,
  type Setting,
  type Slip,
  type Values,
} from './settings.ts'
