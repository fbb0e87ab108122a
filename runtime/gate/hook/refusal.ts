import type { RefusalCause } from '../../core/gate.ts'
import { bothEnds } from '../../core/text.ts'
import type { Rule } from '../guard.ts'
import type { Finding } from '../inspect.ts'

export interface Breach {
  readonly finding: Finding
  readonly rule: Rule
}

const LONGEST_PART = 200

const CAUSES: Readonly<Record<RefusalCause, string>> = {
  denied: 'it is destructive',
  unavailable: "it needs the user's approval, and there is nobody to ask",
  rejected: 'it was not approved (dsh refuses without asking in a subagent and in full-access mode)',
  cancelled: 'the request for approval was cancelled',
}

/** What the model reads in place of the command's output. */
export function refusalText(breaches: readonly Breach[], cause: RefusalCause): string {
  const sections = byRule(breaches).map(
    ([rule, parts]) =>
      `Rule ${rule.id} matched ${parts}\nIt would lose: ${sentence(rule.loses)}\nInstead: ${sentence(rule.instead)}`,
  )
  return [
    `The safety gate blocked this command, because ${CAUSES[cause]}. None of it was run.`,
    ...sections,
    'Do not work around this with another command, a script or a tool. If it is really needed, ask the user, who can run it or change the rule.',
  ].join('\n\n')
}

/** What the user reads in the approval panel, on one line. */
export function approvalText(breaches: readonly Breach[]): string {
  return byRule(breaches)
    .map(([rule, parts]) => `${parts} would lose: ${sentence(rule.loses)} (Rule ${rule.id}.)`)
    .join(' ')
}

function byRule(breaches: readonly Breach[]): [Rule, string][] {
  return [...Map.groupBy(breaches, ({ rule }) => rule)].map(([rule, group]) => [
    rule,
    group.map(describe).join(' and '),
  ])
}

function describe({ finding: { part, runs, isGuess } }: Breach): string {
  if (isGuess) return `${excerpt(part)} (the command could not be parsed, so check its quotes and brackets)`
  const unquoted = (text: string): string => text.replace(/['"]/g, '')
  const addsNothing = part === runs || runs.includes('…') || unquoted(part).includes(unquoted(runs))
  return addsNothing ? excerpt(part) : `${excerpt(part)} (it runs ${excerpt(runs)})`
}

function excerpt(text: string): string {
  return `\`${bothEnds(text, LONGEST_PART).replace(/\s+/g, ' ')}\``
}

function sentence(text: string): string {
  return text.trim().replace(/(?<![.!?])$/, '.')
}
