#!/usr/bin/env node
import { existsSync, realpathSync } from 'node:fs'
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

await import(`${kit}bin/strip-types.js`)
const { main } = await import(`${kit}scripts/cli.ts`)
await main(process.argv.slice(2))

/** A workspace is served by the kit that it installed, whichever copy was started. */
function workspaceKit(folder) {
  if (process.argv[2] === 'init') return undefined
  const installed = join(folder, 'node_modules/dsh-kit')
  if (existsSync(installed)) return realpathSync(installed)
  return dirname(folder) === folder ? undefined : workspaceKit(dirname(folder))
}
