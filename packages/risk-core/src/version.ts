import manifest from '../package.json' with { type: 'json' }

const [major = 0, minor = 0, patch = 0] = manifest.version.split(/[.-]/, 3).map(Number)

/** Grows with each release, so that the newest of several bundled copies can be chosen. */
export const CORE_VERSION: number = major * 1_000_000 + minor * 1_000 + patch
