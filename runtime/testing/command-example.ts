import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from '../harness/folder.ts'
import type { Outcome, Plugin } from '../harness/pipeline.ts'
import { type Example, runExample } from './example.ts'

export interface CommandExample extends Example {
  /** Stands in for the program, which then need not be installed. */
  readonly mock?: {
    /** The call fails unless the program is given exactly these. */
    readonly expectArguments?: readonly string[]
    readonly stdout?: string
    readonly exitCode?: number
  }
}

const STAND_IN = `#!/usr/bin/env node
const { expectArguments, stdout = '', exitCode = 0 } = require('./mock.json')
const [given, expected] = [process.argv.slice(2), expectArguments].map((list) => JSON.stringify(list))
const isRight = expected === undefined || given === expected
if (isRight) process.stdout.write(stdout)
else console.error('Expected the arguments', expected, 'but got', given)
process.exitCode = isRight ? exitCode : 255
`

const WINDOWS_SHIM = '@node "%~dp0program.cjs" %*\r\n'

export async function runCommandExample(plugin: Plugin, tool: string, example: CommandExample): Promise<Outcome> {
  if (!example.mock) return runExample(plugin, tool, example)
  const files = { 'program.cjs': STAND_IN, 'program.cmd': WINDOWS_SHIM, 'mock.json': JSON.stringify(example.mock) }
  using folder = tempFolder(files)
  const program = join(folder.path, process.platform === 'win32' ? 'program.cmd' : 'program.cjs')
  chmodSync(program, 0o755)
  return await runExample(plugin, tool, { ...example, config: { ...example.config, program } })
}
