// Builds the kit into dist/ when it is packed, because Node runs no TypeScript under node_modules. A checkout runs its source.
import { defineConfig } from 'tsdown'
import { isHostPackage } from './runtime/host/versions.ts'
import { shipFiles } from './scripts/build/ship-files.ts'

export default defineConfig({
  // Each entry becomes dist/<name>.js. Shared chunks lie directly in dist/, which stands for generators/: KIT_ROOT is
  // one level above it, and the kinds are found in its kinds/.
  entry: {
    cli: 'scripts/cli.ts',
    index: 'generators/index.ts',
    plopfile: 'plopfile.ts',
    'kinds/*': ['generators/kinds/*.ts', '!generators/kinds/*.test.ts'],
  },
  platform: 'node',
  target: 'node24.11',
  fixedExtension: false,
  dts: { entry: 'generators/index.ts' },
  report: false,
  logLevel: 'warn',
  // A library that package.json does not declare fails the build.
  deps: { neverBundle: isHostPackage, onlyBundle: [] },
  plugins: [shipFiles(new Set(), new Set())],
})
