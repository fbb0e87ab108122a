import type { RefusalCause } from '../../core/gate.ts'
import { bothEnds } from '../../core/text.ts'
import type { Rule } from '../guard.ts'
import type { Finding } from '../inspect.ts'

export interface Breach {
  readonly finding: Finding
  readonly rule: Rule
}

const LONGEST_PART = 200
const NO_WORKAROUND =
  'Do not work around this in any other way. If it is really needed, ask the user, who can run it or change the rule.'

const CAUSES: Readonly<Record<RefusalCause, string>> = {
  denied: 'it is destructive',
  unavailable: "it needs the user's approval, and there is nobody to ask",
  rejected: 'it was not approved (dsh refuses without asking in a subagent and in full-access mode)',
  cancelled: 'the request for approval was cancelled',
}

/** Completes "would lose: …" for one breach, with what is really at stake. */
export type Stakes = (breach: Breach) => Promise<string>

/** What the model reads in place of the command's output. */
export function refusalText(
  breaches: readonly Breach[],
  cause: RefusalCause,
  hasTool: (name: string) => boolean,
): string {
  const sections: string[] = []
  for (const [rule, group] of Map.groupBy(breaches, (breach) => breach.rule)) {
    let section = `Rule ${rule.id} matched ${group.map(describe).join(' and ')}`
    section += `\nIt would lose: ${sentence(rule.loses)}\nInstead: ${sentence(rule.instead)}`
    for (const [tool, use] of Object.entries(rule.tools ?? {})) if (hasTool(tool)) section += `\nOr: ${sentence(use)}`
    sections.push(section)
  }
  return refusalOf(sections, cause)
}

export function refusalOf(sections: readonly string[], cause: RefusalCause): string {
  const opening = `The safety gate blocked this command, because ${CAUSES[cause]}. None of it was run.`
  return `${opening}\n\n${sections.join('\n\n')}\n\n${NO_WORKAROUND}`
}

/** What the user reads in the approval panel, on one line. */
export async function approvalText(breaches: readonly Breach[], stakes?: Stakes): Promise<string> {
  const sentences = breaches.map(async (breach) => {
    const loss = stakes ? await stakes(breach) : breach.rule.loses
    return `${describe(breach)} would lose: ${sentence(loss)} (Rule ${breach.rule.id}.)`
  })
  return (await Promise.all(sentences)).join(' ')
}

function describe({ finding: { part, runs, isGuess } }: Breach): string {
  if (isGuess) return `${excerpt(part)} (the command could not be parsed, so check its quotes and brackets)`
  const unquoted = (text: string): string => text.replace(/['"]/g, '')
  const addsNothing = part === runs || runs.includes('…') || unquoted(part).includes(unquoted(runs))
  return addsNothing ? excerpt(part) : `${excerpt(part)} (it runs ${excerpt(runs)})`
}

function excerpt(text: string): string {
  return `\`${bothEnds(text, LONGEST_PART).replace(/\s{2,}|[^\S ]/g, ' ')}\``
}

function sentence(text: string): string {
  const trimmed = text.trim()
  return '.!?'.includes(trimmed.at(-1) ?? ' ') ? trimmed : `${trimmed}.`
}
