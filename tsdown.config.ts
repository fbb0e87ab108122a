// Builds the kit into dist/ when it is packed, because Node runs no TypeScript under node_modules. A checkout runs its source.
import { defineConfig } from 'tsdown'
import { isHostPackage } from './runtime/host/versions.ts'
import { shipFiles } from './scripts/build/ship-files.ts'

export default defineConfig({
  // Each entry becomes dist/<name>.js. The folder stays flat, so that KIT_ROOT is one level above every chunk.
  entry: { cli: 'scripts/cli.ts' },
  platform: 'node',
  target: 'node24.11',
  fixedExtension: false,
  dts: false,
  report: false,
  logLevel: 'warn',
  // A library that package.json does not declare fails the build.
  deps: { neverBundle: isHostPackage, onlyBundle: [] },
  plugins: [shipFiles(new Set(), new Set())],
})
