// Boots a user's profile once, without a task, so that no model is asked.
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { readJson, readText } from '../../generators/files.ts'
import { KitError } from '../../generators/kit-error.ts'
import { ON_FREE_PORT, WITHOUT_TASK, launchDsh } from '../../runtime/harness/dsh-process.ts'
import { tempFolder, writeFiles } from '../../runtime/harness/folder.ts'
import type { RowState } from './boot-probe.ts'
import type { Row } from './rivals.ts'
import type { UsersDsh } from './users-dsh.ts'

const PROBE = new URL('./boot-probe.ts', import.meta.url).href
const MAX_BOOT_MS = 120_000

/** Throws unless dsh boots with each of the rows. Returns what the user should know all the same. */
export async function checkBoot(
  dsh: UsersDsh,
  profile: string,
  rows: readonly Row[],
  signal: AbortSignal,
): Promise<string[]> {
  const manifest = readJson<{ dsh?: { profile?: { bundles?: string[] } } }>(
    join(dsh.home, 'profiles', profile, 'package.json'),
  )
  const has = (bundle: string): boolean => manifest?.dsh?.profile?.bundles?.includes(`@deepseek-ai/${bundle}`) ?? false
  using scratch = tempFolder()
  const file = join(scratch.path, 'states.json')
  const probe = { insert: [{ id: 'dsh-kit.boot-probe', name: PROBE, config: { file } }] }
  writeFiles(scratch.path, { 'patch.yml': JSON.stringify([...(has('dsh-headless') ? WITHOUT_TASK : []), probe]) })
  const appArgs = has('dsh-web-app') ? [...ON_FREE_PORT, '--no-open'] : []

  const output: string[] = []
  await using running = launchDsh(
    dsh.program,
    ['--profile', profile, '--patch', join(scratch.path, 'patch.yml'), ...appArgs],
    {
      cwd: scratch.path,
      env: dsh.env,
      onLine: (line) => output.push(line),
    },
  )
  const failure = (problem: string): KitError =>
    new KitError([...output.filter((line) => !/^\s+at |^dsh web: /.test(line)), problem].join('\n'))
  const deadline = Date.now() + MAX_BOOT_MS
  while (!readText(file)?.endsWith('}')) {
    const hasEnded = await Promise.race([running.ended.then(() => true), setTimeout(50, false)])
    signal.throwIfAborted()
    if (hasEnded && !readText(file)) throw failure(`The profile ${profile} does not boot.`)
    if (Date.now() > deadline) throw failure(`The profile ${profile} had not booted after two minutes.`)
  }

  const states = readJson<Record<string, RowState>>(file) ?? {}
  const failed = rows.filter(({ rowId }) => (states[rowId] ?? 'failed') === 'failed')
  if (failed.length > 0) throw failure(`dsh booted, but did not load ${failed.map(({ name }) => name).join(', ')}.`)
  const disabled = rows.filter(({ rowId }) => states[rowId] === 'disabled')
  return [
    ...output.filter((line) => line.startsWith('dsh-kit: ')),
    ...disabled.map(({ name, rowId }) => `${name} is off, because your patch disables the row ${rowId}.`),
  ]
}
