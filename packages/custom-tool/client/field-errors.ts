import type { Field, Problem, ProblemCode } from '../src/protocol.ts'
import type { Draft } from './drafts.ts'
import { problemText } from './text/index.ts'

/** Problems, with the draft that they were found in. */
interface Findings {
  readonly problems: readonly Problem[]
  readonly draft: Draft
}

/** What valid text goes through on its way in. In the editors, Monaco underlines it meanwhile. */
const WHILE_TYPING: readonly ProblemCode[] = [
  'code-syntax',
  'parameters-json',
  'credentials-missing',
  'hosts-missing',
  'host-format',
]

/** The message under a field. A finding counts only while the field still has the text that it is about. */
export function errorIn(
  draft: Draft,
  field: Field,
  check: Findings | undefined,
  refusal: Findings | undefined,
): string | undefined {
  const findings = [check, refusal].find((found) => found && found.draft[field] === draft[field])
  const problem = findings?.problems.find((candidate) => candidate.field === field)
  if (!problem) return undefined
  const wasRefused = refusal !== undefined && refusal.draft[field] === draft[field]
  const isUnfinished = draft[field]?.trim() === '' || WHILE_TYPING.includes(problem.code)
  return isUnfinished && !wasRefused ? undefined : problemText(problem)
}
