import {
  type TypedSchema,
  checkedArguments,
  closedSchema,
  messageOf,
  shownParameters,
  typeText,
} from '@dsh-kit/runtime/host'
import {
  type BodyRun,
  consoleText,
  credentialNameProblem,
  resultText,
  runBody,
  sandboxDeclarations,
} from '@dsh-kit/runtime/sandbox'
import { Refusal } from '../problems.ts'
import type { RunOutcome, ToolInput } from '../protocol.ts'
import { codeProblem, keyProblems, readParameters } from '../validate.ts'

/** What the editor may assume of a body. While the parameters are invalid, `args` can be anything. */
export function declarationsFor({ parameters, scope, credentials }: ToolInput): string {
  const read = readParameters(parameters)
  const args =
    'schema' in read
      ? typeText(shownParameters(read.schema) as TypedSchema, { defaultsApplied: true, anyJson: 'any' })
      : 'any'
  const names = credentials.filter((name) => !credentialNameProblem(name))
  return `${sandboxDeclarations(scope, names)}\ndeclare const env: SandboxEnv\ndeclare const args: ${args}\n`
}

/** Runs unsaved code as a saved tool would run. It needs no name or description yet. */
export async function tryOut(
  tool: ToolInput,
  args: unknown,
  setting: Pick<BodyRun, 'config' | 'mode' | 'signal' | 'beforeFileAccess' | 'credential' | 'confine'>,
): Promise<RunOutcome> {
  const { config } = setting
  const read = readParameters(tool.parameters)
  if ('problem' in read) throw new Refusal(read.problem)
  const problem = codeProblem(tool.code, config) ?? keyProblems(tool)[0]
  if (problem) throw new Refusal(problem)

  let checked: object
  try {
    checked = checkedArguments(closedSchema(read.schema), args, () => undefined) as object
  } catch (error) {
    return { ms: 0, console: '', error: { code: 'INVALID_ARGS', message: messageOf(error) } }
  }
  const { name, code, scope, workspace, credentials, hosts } = tool
  const outcome = await runBody({
    name,
    code,
    scope,
    workspace,
    keys: { credentials, hosts },
    args: checked,
    ...setting,
  })
  return {
    ms: outcome.durationMs,
    console: consoleText(outcome.logs, config.maxResultChars),
    ...(outcome.ok ? { result: resultText(outcome.value, config.maxResultChars) } : { error: outcome.error }),
  }
}
