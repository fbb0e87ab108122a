#!/usr/bin/env node
// Chooses which kit runs, and starts it. This is JavaScript so that an old Node gets as far as the version check.
const [major, minor] = process.versions.node.split('.').map(Number)
if (major < 24 || (major === 24 && minor < 11)) {
  fail(
    `dsh-kit needs Node 24.11 or later, and this is ${process.version}. In a workspace, \`node scripts/kit.mjs\` gets one for you.`,
  )
}
// An import would load all that each module offers, which takes a tenth of a generator's time.
const { existsSync, realpathSync } = process.getBuiltinModule('node:fs')
const { dirname, join } = process.getBuiltinModule('node:path')
const { fileURLToPath, pathToFileURL } = process.getBuiltinModule('node:url')
process.getBuiltinModule('node:module').enableCompileCache()

const args = process.argv.slice(2)
const thisKit = realpathSync(fileURLToPath(new URL('..', import.meta.url)))
const kit = (args[0] === 'init' ? undefined : workspaceKit(process.cwd())) ?? thisKit

if (kit === thisKit) {
  // A checkout has the source, and a packed kit has only the build.
  const entry = ['scripts/cli.ts', 'dist/cli.js'].map((file) => join(kit, file)).find((file) => existsSync(file))
  if (!entry) fail(`${kit} was packed without its build. Install or pack it again, without --ignore-scripts.`)
  const { main } = await import(pathToFileURL(entry).href)
  await main(args)
} else {
  await import(pathToFileURL(join(kit, 'bin/dsh-kit.js')).href)
}

/** A workspace is served by the kit that it installed, whichever copy was started. */
function workspaceKit(folder) {
  const installed = join(folder, 'node_modules/dsh-kit')
  if (existsSync(installed)) return realpathSync(installed)
  return dirname(folder) === folder ? undefined : workspaceKit(dirname(folder))
}

function fail(message) {
  console.error(message)
  process.exit(1)
}
