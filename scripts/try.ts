import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseJson, readText } from '../generators/files.ts'
import { parseFlags } from '../generators/flags.ts'
import { KitError } from '../generators/kit-error.ts'
import { type Package, readPackage } from '../generators/package.ts'
import { findWorkspace, invocationDir, resolveFolder } from '../generators/workspace.ts'
import { Dsh } from '../runtime/harness/dsh.ts'
import type { ModelCall } from '../runtime/harness/scripted-model.ts'
import { packPackage } from './build/pack.ts'
import { dshFromFlag } from './hosts/dsh-flag.ts'

const USAGE = `pnpm try <package> ['<json arguments>'] [--tool T] [--config '<json>'] [--workspace D] [--dsh P] [--web [--no-open]]

  --tool       the tool to call, when the package has several or guards another
  --config     the plugin's config
  --workspace  the agent's folder (default: the current one)
  --dsh        your own dsh, as a path or a name on PATH; it too gets a throw-away home
  --web        open dsh web with the plugin installed; each chat message makes the call`

const TEXT = { type: 'string' } as const
const SWITCH = { type: 'boolean' } as const

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseFlags(
    args,
    USAGE,
    { tool: TEXT, config: TEXT, workspace: TEXT, dsh: TEXT, web: SWITCH, 'no-open': SWITCH },
    2,
  )
  const [name, argumentText] = positionals
  if (!name) throw new KitError(`Name the package to try.\n\nUsage: ${USAGE}`)
  parseJson(argumentText ?? '{}', 'The argument text')
  const config = values.config === undefined ? undefined : parseJson<object>(values.config, '--config')
  const agentFolder = resolve(invocationDir(), values.workspace ?? '.')
  if (!existsSync(agentFolder))
    throw new KitError(`${agentFolder} does not exist. Give --workspace a folder that does.`)
  const workspace = findWorkspace()
  const program = dshFromFlag(values.dsh, workspace)
  const pkg = await readPackage(workspace, resolveFolder(workspace, name))
  const wantsCall = !values.web || argumentText !== undefined
  const call = wantsCall ? { name: values.tool ?? onlyTool(pkg), arguments: argumentText ?? '{}' } : undefined

  console.error(`1/3 Building and packing ${pkg.name}`)
  const tarball = await packPackage(pkg.folder, workspace)
  // Outliving Ctrl-C lets us stop dsh web and remove the home.
  const interrupted = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop).once('SIGHUP', stop))
  const rows = config ? [{ id: pkg.rowId, config }] : []
  try {
    await using dsh = await Dsh.create({
      program,
      workspace: agentFolder,
      env: { NODE_COMPILE_CACHE: join(workspace.root, 'node_modules/.cache/dsh-kit/node') },
    })
    console.error('2/3 Installing it into a throw-away DSH home')
    await dsh.install([tarball], values.web ? 'web' : 'headless')
    if (call && !values.web) return await callOnce(dsh, rows, call)
    dsh.patch(rows, 'web')
    dsh.model.play(() => (dsh.model.isNewTurn ? call : undefined))
    await using web = await dsh.web({ openBrowser: !values['no-open'] })
    console.error(`3/3 dsh web is at ${web.loginUrl} with a scripted model. Press Ctrl-C to stop.`)
    await interrupted
  } catch (error) {
    throw new KitError((error as Error).message, { cause: error })
  }
}

function onlyTool(pkg: Package): string {
  const tools = pkg.toolNames
  if (tools.length === 1 && tools[0]) return tools[0]
  throw new KitError(
    `Say which tool to call with --tool. ${pkg.name} ${tools.length > 0 ? `has: ${tools.join(', ')}` : 'has none of its own; try bash'}.`,
  )
}

async function callOnce(dsh: Dsh, rows: readonly object[], call: ModelCall): Promise<void> {
  console.error(`3/3 Running dsh, whose scripted model calls ${call.name} and receives:`)
  const file = join(dsh.home, 'outcome')
  const observer = new URL('./try-observer.ts', import.meta.url).href
  dsh.patch([...rows, { insert: [{ id: 'dsh-kit.try-observer', name: observer, config: { file } }] }])
  const { results, stderr } = await dsh.run([call])
  process.stderr.write(stderr)
  console.log(results[0] ?? '')
  if (readText(file) !== 'succeeded') process.exitCode = 1
}
