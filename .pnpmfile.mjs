export const hooks = {
  // A tarball is already built. With no scripts in it, DSH asks for no consent to install it.
  beforePacking: ({ scripts: _scripts, devDependencies: _devDependencies, ...manifest }) => manifest,
}
