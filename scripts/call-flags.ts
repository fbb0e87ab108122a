// The arguments that `try` and `dev` share.
import { statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseJson } from '../generators/files.ts'
import { SWITCH, TEXT, parseFlags } from '../generators/flags.ts'
import { KitError } from '../generators/kit-error.ts'
import type { Package } from '../generators/package.ts'
import { type Workspace, findWorkspace, invocationDir, resolveFolder } from '../generators/workspace.ts'
import { isRecord } from '../runtime/core/schema.ts'
import type { DshOptions } from '../runtime/harness/dsh.ts'
import { dshFromFlag } from './hosts/dsh-flag.ts'

const USAGE = `<package> ['<json arguments>'] [--tool T] [--config '<json>'] [--workspace D] [--dsh P] [--web [--no-open]]

  --tool       the tool to call, when the package has several or guards another
  --config     the plugin's config
  --workspace  the agent's folder (default: the current one)
  --dsh        your own dsh, as a path or a name on PATH; it too gets a throw-away home
  --web        open dsh web with the plugin installed; each chat message makes the call`

const FLAGS = { tool: TEXT, config: TEXT, workspace: TEXT, dsh: TEXT, web: SWITCH, 'no-open': SWITCH }

export interface WrittenCall {
  readonly name: string
  /** JSON text, as a model writes it. */
  readonly arguments: string
}

export interface CallFlags {
  readonly workspace: Workspace
  readonly folder: string
  readonly dshOptions: DshOptions
  readonly isWeb: boolean
  readonly opensBrowser: boolean
  /** The rows of the profile's patch that configure the package. */
  rowsFor(pkg: Package): object[]
  /** With --web and no arguments there is no call. */
  callOf(pkg: Package): WrittenCall | undefined
}

export function readCallFlags(command: string, args: string[]): CallFlags {
  const usage = `pnpm ${command} ${USAGE}`
  const { values, positionals } = parseFlags(args, usage, FLAGS, 2)
  const [name, argumentText] = positionals
  if (!name) throw new KitError(`Name the package.\n\nUsage: ${usage}`)
  if (values['no-open'] && !values.web) throw new KitError('--no-open only goes with --web. Add that, or leave it out.')
  parseJson(argumentText ?? '{}', 'The argument text')
  const config = values.config === undefined ? undefined : parseJson<unknown>(values.config, '--config')
  if (config !== undefined && !isRecord(config))
    throw new KitError(`--config must be a JSON object, as in '{"key":1}'.`)
  const agentFolder = resolve(invocationDir(), values.workspace ?? '.')
  if (!statSync(agentFolder, { throwIfNoEntry: false })?.isDirectory())
    throw new KitError(`${agentFolder} does not exist. Give --workspace a folder that does.`)
  const workspace = findWorkspace()
  const env = { NODE_COMPILE_CACHE: join(workspace.root, 'node_modules/.cache/dsh-kit/node') }
  const wantsCall = !values.web || argumentText !== undefined || values.tool !== undefined
  return {
    workspace,
    dshOptions: { program: dshFromFlag(values.dsh, workspace), workspace: agentFolder, env, seesImages: true },
    folder: resolveFolder(workspace, name),
    isWeb: Boolean(values.web),
    opensBrowser: !values['no-open'],
    rowsFor: (pkg) => (config ? [{ id: pkg.rowId, config }] : []),
    callOf: (pkg) => (wantsCall ? { name: values.tool ?? onlyTool(pkg), arguments: argumentText ?? '{}' } : undefined),
  }
}

/** Resolves on Ctrl-C. Outliving it lets a command stop its dsh and remove the home. */
export function interruption(): Promise<unknown> {
  // pnpm passes on the signal that the terminal has already sent, so there may be two.
  return new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop))
}

function onlyTool(pkg: Package): string {
  const tools = pkg.toolNames
  if (tools.length === 1 && tools[0]) return tools[0]
  throw new KitError(
    `Say which tool to call with --tool. ${pkg.name} ${tools.length > 0 ? `has: ${tools.join(', ')}` : 'has none of its own; try bash'}.`,
  )
}
