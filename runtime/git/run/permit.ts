import { dirname } from 'node:path'
import type { Call } from '../../core/call.ts'
import { ToolError, messageOf } from '../../core/errors.ts'
import { isWithin } from '../../core/paths.ts'
import { type Permission, sandboxAllowsWrite } from '../../core/permission.ts'
import { shorten } from '../../core/text.ts'
import { decisionFor } from '../../gate/policy.ts'
import type { GitConfig } from '../config.ts'
import { maskSecrets } from './message.ts'

/** Something that a command may destroy, under the id that the `rules` config uses for it. */
export interface Destructive {
  readonly rule: string
  /** Completes "It would…". */
  readonly effect: string
  /** A sentence with the safe alternative. */
  readonly instead: string
}

export interface Needs {
  readonly destructive?: Destructive
  /** Existing folders that it writes in. `Git` puts the repository's root first. */
  readonly folders?: readonly string[]
  /** Why it cannot run in any sandbox. */
  readonly unconfinedBecause?: string
}

/** Applies the access mode and the policy to one command, asking at most once. Returns what it may run under. */
export async function permit(
  call: Call<GitConfig>,
  args: readonly string[],
  { destructive, folders = [], unconfinedBecause }: Needs,
): Promise<Permission> {
  const { permission } = call
  const command = commandText(args)
  if (permission.mode === 'read-only') {
    const remedy = 'Ask the user to change the access mode.'
    throw new ToolError('READ_ONLY_MODE', `${command} was not run: the session is in read-only mode.`, remedy)
  }
  const questions = destructive ? policyQuestions(call.config, command, destructive) : []
  const blocked = folders.find((folder) => !sandboxAllowsWrite(permission, folder))
  let granted = permission
  if (unconfinedBecause) {
    granted = { ...permission, mode: 'danger-full-access' }
    questions.push(`${unconfinedBecause} It would run without the sandbox, hooks included.`)
  } else if (blocked) {
    // The sandbox takes one folder, so hooks stay confined to the smallest that serves.
    const uncovered = folders.filter((folder) => !sandboxAllowsWrite({ ...permission, workspaceRoot: blocked }, folder))
    granted = { ...permission, workspaceRoot: uncovered.reduce(commonAncestor, blocked) }
    questions.push(
      `The sandbox blocks it: it writes in ${blocked}, outside the workspace. It and its hooks would get write access to ${granted.workspaceRoot}.`,
    )
    if (process.platform === 'win32') questions.push("Windows keeps the sandbox's entry in that folder's permissions.")
  }
  if (questions.length === 0) return granted

  await call.approve(`Run ${command} in ${folders[0]}. ${questions.join(' ')}`).catch((cause: unknown) => {
    if (granted === permission || !(cause instanceof ToolError)) throw cause
    const wider = unconfinedBecause ? '' : `open ${granted.workspaceRoot} as the workspace, or `
    throw new ToolError(cause.code, messageOf(cause), `To need no approval, the user can ${wider}use full-access mode.`)
  })
  return granted
}

function policyQuestions(config: GitConfig, command: string, { rule, effect, instead }: Destructive): string[] {
  const decision = decisionFor(config, rule)
  if (decision !== 'deny') return decision === 'ask' ? [`It would ${effect} (rule ${rule}).`] : []
  throw new ToolError(
    'DESTRUCTIVE_DENIED',
    `${command} is denied by destructivePolicy (rule ${rule}): it would ${effect}.`,
    `${instead} Do not work around this; ask the user, who can set rules.${rule} to ask or allow.`,
  )
}

function commonAncestor(folder: string, other: string): string {
  return isWithin(folder, other) || dirname(folder) === folder ? folder : commonAncestor(dirname(folder), other)
}

function commandText(args: readonly string[]): string {
  const words = args.map(maskSecrets).map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word)))
  return `\`git ${words.map((word) => shorten(word, 300)).join(' ')}\``
}
