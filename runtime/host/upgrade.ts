// Engines load at their first call, from files that an upgrade under a running dsh has by then deleted.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ToolError, messageOf } from '../core/errors.ts'

/** In a built plugin this is lib/, where each file but the entry is named for its content. */
const FOLDER = import.meta.dirname
const FILES_AT_LOAD = /* @__PURE__ */ readdirSync(FOLDER)

const NEWS = 'This plugin was upgraded or removed while dsh was running'
const REMEDY = 'Ask the user to restart dsh.'

/** Throws the error as it is, unless files of the running plugin are gone. */
export function rethrowWithUpgradeRemedy(error: unknown): never {
  const { code } = Object(error) as { code?: unknown }
  if (code === 'INVALID_ARGS' || FILES_AT_LOAD.every((name) => existsSync(join(FOLDER, name)))) throw error
  if (code === 'ERR_MODULE_NOT_FOUND')
    throw new ToolError('PLUGIN_UPGRADED', `${NEWS}, and its old code is gone.`, REMEDY)
  // A child process that cannot start, or an engine that has put the error in its own words.
  const problem = `${messageOf(error)}\n${NEWS}, which may be the cause.`
  throw new ToolError(error instanceof ToolError ? error.code : 'PLUGIN_UPGRADED', problem, REMEDY)
}
