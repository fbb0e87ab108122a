import type { NewChangeset, VersionType } from '@changesets/types'
import { UNRELEASED } from '../../generators/plan/manifest.ts'
import type { Digests } from './digests.ts'

export const RUNTIME = '@dsh-kit/runtime'

export interface Candidate {
  readonly name: string
  /** The npm names of the packages that it bundles. */
  readonly members: readonly string[]
  /** A private package is never published, but what is said of it reaches the bundles that hold it. */
  readonly isPrivate: boolean
  readonly now: Digests
  readonly released: Digests | undefined
}

/** The changesets that follow from inlining, which the written ones leave out. */
export function impliedChangesets(candidates: readonly Candidate[], written: readonly NewChangeset[]): NewChangeset[] {
  const implied: NewChangeset[] = []
  const imply = (name: string, type: VersionType, summary: string): void => {
    implied.push({ id: `implied-${implied.length}`, summary, releases: [{ name, type }] })
  }
  const notesOn = (name: string): { type: VersionType; summary: string }[] =>
    [...written, ...implied].flatMap(({ releases, summary }) =>
      releases
        .filter((release) => release.name === name && release.type !== 'none')
        .map(({ type }) => ({ type, summary })),
    )

  for (const { name, now, isPrivate } of candidates) {
    if (!isPrivate && now.version === UNRELEASED && notesOn(name).length === 0) imply(name, 'minor', 'First release.')
  }

  // A version that moved since the record is a release under way, which already holds today's code.
  const settled = candidates.filter(({ now, released }) => now.version === released?.version)
  const reached = settled.filter(({ now, released }) => now.shared !== released?.shared)
  const runtimeNotes = notesOn(RUNTIME)
  const fallback = [{ type: 'patch', summary: 'Update the inlined runtime and libraries.' } as const]
  const notes = runtimeNotes.length > 0 ? runtimeNotes : fallback
  // A changeset for the runtime must reach somebody, even if no digest shows whom.
  const receivers = reached.length === 0 && runtimeNotes.length > 0 ? settled : reached
  for (const { name } of receivers) {
    for (const { type, summary } of notes) imply(name, type, summary)
  }

  for (const bundle of membersFirst([...settled, ...candidates.filter(({ isPrivate }) => isPrivate)])) {
    for (const member of candidates.filter(({ name }) => bundle.members.includes(name))) {
      const bundleHas = (summary: string): boolean => notesOn(bundle.name).some((note) => note.summary === summary)
      for (const { type, summary } of notesOn(member.name)) {
        if (!bundleHas(summary)) imply(bundle.name, type, `${member.name}: ${summary}`)
      }
      if (member.released && member.now.version !== member.released.version) {
        imply(bundle.name, 'patch', `Update ${member.name} to ${member.now.version}.`)
      }
    }
  }
  return implied
}

function membersFirst(candidates: readonly Candidate[]): Candidate[] {
  const depthOf = ({ members }: Candidate): number =>
    Math.max(0, ...candidates.filter(({ name }) => members.includes(name)).map((member) => depthOf(member) + 1))
  return candidates.toSorted((a, b) => depthOf(a) - depthOf(b))
}
