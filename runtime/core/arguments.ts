// From the arguments that the model gave to those that a tool runs with.
import { problemsIn } from './check.ts'
import { withDefaults } from './defaults.ts'
import { ToolError } from './errors.ts'
import type { JsonSchema } from './json-schema.ts'
import { refuseRoundedIntegers, withExactNumbers } from './long-numbers.ts'

const MAX_PROBLEMS = 20

/** The arguments with their defaults. Throws if they do not fit the tool's parameters. */
export function checkedArguments(
  schema: JsonSchema,
  given: unknown,
  written: () => string | undefined,
  takesExactNumbers: boolean = false,
): unknown {
  const args = takesExactNumbers ? withExactNumbers(schema, given, written) : given
  requireFit(schema, args)
  if (!takesExactNumbers) refuseRoundedIntegers(args, written)
  return withDefaults(schema, args)
}

/** Throws an error that names each problem. */
export function requireFit(schema: JsonSchema, args: unknown): void {
  const problems = problemsIn(schema, args)
  if (problems.length === 0) return
  const more = problems.length > MAX_PROBLEMS ? '; and more' : ''
  throw new ToolError('INVALID_ARGS', `invalid arguments: ${problems.slice(0, MAX_PROBLEMS).join('; ')}${more}`)
}
