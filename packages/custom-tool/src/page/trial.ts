import {
  type TypedSchema,
  checkedArguments,
  closedSchema,
  messageOf,
  shownParameters,
  typeText,
} from '@dsh-kit/runtime/host'
import { type BodyRun, consoleText, resultText, runBody, sandboxDeclarations } from '@dsh-kit/runtime/sandbox'
import type { PageApi, ToolInput } from '../protocol.ts'
import { codeProblem, readParameters } from '../validate.ts'

/** What the editor may assume of a body. While the parameters are invalid, `args` can be anything. */
export function declarationsFor({ parameters, scope }: ToolInput): string {
  const read = readParameters(parameters)
  const args =
    'schema' in read
      ? typeText(shownParameters(read.schema) as TypedSchema, { defaultsApplied: true, anyJson: 'any' })
      : 'any'
  return `${sandboxDeclarations(scope)}\ndeclare const env: SandboxEnv\ndeclare const args: ${args}\n`
}

/** Runs unsaved code as a saved tool would run. It needs no name or description yet. */
export async function tryOut(
  tool: ToolInput,
  args: unknown,
  setting: Pick<BodyRun, 'config' | 'mode' | 'signal' | 'beforeFileAccess'>,
): Promise<ReturnType<PageApi['run']>> {
  const { config } = setting
  const read = readParameters(tool.parameters)
  if ('problem' in read) return read
  const problem = codeProblem(tool.code, config)
  if (problem) return { problem }

  let checked: object
  try {
    checked = checkedArguments(closedSchema(read.schema), args, () => undefined) as object
  } catch (error) {
    return { ms: 0, console: '', error: { message: messageOf(error) } }
  }
  const outcome = await runBody({ ...tool, args: checked, ...setting })
  return {
    ms: outcome.durationMs,
    console: consoleText(outcome.logs, config.maxResultChars),
    ...(outcome.ok ? { result: resultText(outcome.value, config.maxResultChars) } : { error: outcome.error }),
  }
}
