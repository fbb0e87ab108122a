#!/usr/bin/env node
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import module from 'node:module'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'

const [major, minor] = process.versions.node.split('.').map(Number)
if (major < 24 || (major === 24 && minor < 11)) {
  console.error(
    `dsh-kit needs Node 24.11 or later, and this is ${process.version}. In a workspace, scripts/kit gets one for you.`,
  )
  process.exit(1)
}
module.enableCompileCache()

const kit = pathToFileURL(join(workspaceKit(process.cwd()) ?? dirname(import.meta.dirname), '/')).href

// The kit ships as TypeScript, which Node refuses to strip under node_modules.
if (kit.includes('/node_modules/')) {
  const [printWarning] = process.listeners('warning')
  process
    .removeAllListeners('warning')
    .on('warning', (warning) => warning.name === 'ExperimentalWarning' || printWarning?.(warning))
  module.registerHooks({
    load(url, context, next) {
      if (!url.startsWith(kit) || !url.endsWith('.ts')) return next(url, context)
      return {
        format: 'module',
        source: module.stripTypeScriptTypes(readFileSync(new URL(url), 'utf8')),
        shortCircuit: true,
      }
    },
  })
}

const { main } = await import(`${kit}generators/cli.ts`)
await main(process.argv.slice(2))

/** A workspace is served by the kit that it installed, whichever copy was started. */
function workspaceKit(folder) {
  if (process.argv[2] === 'init') return undefined
  const installed = join(folder, 'node_modules/dsh-kit')
  if (existsSync(installed)) return realpathSync(installed)
  return dirname(folder) === folder ? undefined : workspaceKit(dirname(folder))
}
