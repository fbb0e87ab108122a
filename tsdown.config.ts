// Builds the kit into dist/ when it is packed, because Node runs no TypeScript under node_modules. A checkout runs its source.
import { defineConfig } from 'tsdown'
import { isHostPackage } from './runtime/host/versions.ts'
import { shipFiles } from './scripts/build/ship-files.ts'
import { compileTemplates, lazyBuiltins, shipNotices } from './scripts/pack-kit/plugins.ts'

/** Every generator loads these. As they are published they are some 250 files, which take longer to find than to run. */
const INLINED = [
  '@exodus/bytes',
  'cac',
  'fastest-levenshtein',
  'handlebars',
  'stubborn-fs',
  'stubborn-utils',
  'yaml',
  'zod',
]
const isInlined = (id: string): boolean => INLINED.some((name) => id === name || id.startsWith(`${name}/`))

/** Each file adds to the start, so what every generator needs is joined. A module goes to the first that it matches. */
const CHUNKS = [
  { name: 'workspace', test: /generators.(workspace|plan.turn)\.ts$/ },
  // The sandbox's process uses this too, and must not load the generators with it.
  { name: 'text', test: /runtime.core.text\.ts$/ },
  // Only an author's kind needs the whole of zod, with its 60 languages.
  {
    name: 'whole-zod',
    test: /zod.(index|v4.(classic.external|core.index|locales.(?!en\.js).*))\.js$/,
    includeDependenciesRecursively: false,
  },
  { name: 'planning', test: /generators.(generator|plopfile|flags|plan.package-plan|commands.(ask|new-package))\.ts$/ },
]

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
  inputOptions: { preserveEntrySignatures: 'allow-extension' },
  outputOptions: { codeSplitting: { groups: CHUNKS } },
  report: false,
  logLevel: 'warn',
  // A library that package.json does not declare fails the build.
  deps: { neverBundle: isHostPackage, alwaysBundle: isInlined, onlyBundle: INLINED, dts: { neverBundle: isInlined } },
  plugins: [shipFiles(new Set(), new Set()), compileTemplates(), lazyBuiltins(), shipNotices()],
})
