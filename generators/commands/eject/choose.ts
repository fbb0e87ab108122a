import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { distance } from 'fastest-levenshtein'
import { shellWord } from '../../../runtime/core/shell-word.ts'
import { checkSyntax } from '../../../runtime/sandbox/syntax.ts'
import { Store, type StoredEntry, type ToolRecord, listStoredTools } from '../../../runtime/store/index.ts'
import { dshHomeFrom } from '../../dsh-home.ts'
import { KitError } from '../../kit-error.ts'
import { folderNameOf } from '../../names.ts'
import { invocationDir } from '../../workspace.ts'
import type { Interview } from '../ask.ts'

/** Where the tools are read from. */
export interface Source {
  readonly home: string
  readonly workspace: string
}

interface Given {
  readonly tool?: string
  readonly from?: string
  readonly 'dsh-home'?: string
  readonly workspace?: string
}

/** Finds the stored tool that the user means. It only reads. */
export async function chooseTool(interview: Interview, given: Given): Promise<{ tool: ToolRecord; source: Source }> {
  const source = sourceOf(given)
  const entries = await listStoredTools(source.home, source.workspace)
  const names = [...new Set(entries.map(({ name }) => name))].toSorted()
  if (names.length === 0) throw new KitError(await notFound(given.tool, entries, source))

  const { tool: typed } = await interview.ask([
    {
      flag: 'tool',
      positional: true,
      message: `Which tool? ${names.join(', ')}`,
      choices: async () => names.map((value) => ({ name: value, value })),
    },
  ])
  const exact = entries.filter(({ name }) => name === typed)
  // The package's name, or the name in another letter case, will do when it fits only one tool.
  const alike = entries.filter(({ name }) => folderNameOf(name) === folderNameOf(String(typed)))
  const matches = exact.length > 0 || new Set(alike.map(({ name }) => name)).size > 1 ? exact : alike
  if (matches.length === 0) throw new KitError(await notFound(String(typed), entries, source))

  const entry = matches.length === 1 && !given.from ? matches[0] : await askWhereFrom(interview, matches)
  return { tool: soundTool(entry as StoredEntry), source }
}

function sourceOf({ 'dsh-home': home, workspace = '.' }: Given): Source {
  const folder = resolve(invocationDir(), workspace.replace(/^~(?=$|[/\\])/, homedir))
  const source = { home: dshHomeFrom(home), workspace: folder }
  if (!existsSync(source.home)) throw new KitError(`There is no DSH home at ${source.home}. Name it with --dsh-home.`)
  return source
}

async function askWhereFrom(interview: Interview, matches: readonly StoredEntry[]): Promise<StoredEntry | undefined> {
  const at = (place: unknown): StoredEntry | undefined =>
    matches.find(({ location }) => location === String(place).toLowerCase())
  const stored = `${matches[0]?.name} is stored in: ${matches.map(({ location }) => location).join(', ')}.`
  const { from } = await interview.ask([
    {
      flag: 'from',
      message: `${stored} Which one?`,
      choices: async () =>
        matches.map(({ location, tool }) => ({ name: `${location}: ${tool.description}`, value: location })),
      problem: (place) => (at(place) ? undefined : `--from ${place} does not fit. ${stored}`),
    },
  ])
  return at(from)
}

function soundTool({ name, tool, error }: StoredEntry): ToolRecord {
  const syntax = error ? undefined : checkSyntax(tool.code)
  const problem = error ?? (syntax && `${syntax.message} (line ${syntax.line}).`)
  if (problem) throw new KitError(`${name} cannot be ejected. ${problem}\nRepair it in the Custom Tool settings first.`)
  return tool
}

async function notFound(typed: string | undefined, entries: readonly StoredEntry[], source: Source): Promise<string> {
  const wanted = typed?.toLowerCase() ?? ''
  const names = [...new Set(entries.map(({ name }) => name))].toSorted(
    (a, b) => distance(a, wanted) - distance(b, wanted),
  )
  const near = names.filter((name) => name.includes(wanted) || distance(name, wanted) <= Math.max(2, wanted.length / 3))
  const elsewhere = (await Store.open(source.home))
    .workspaceShelves()
    .filter((shelf) => shelf.entries().some(({ name }) => typed === undefined || name === wanted))
  return [
    `There is no custom tool${typed ? ` "${typed}"` : ''} in ${source.home}, globally or for the workspace ${source.workspace}.`,
    ...(near.length > 0 ? [`Did you mean: ${near.slice(0, 5).join(', ')}?`] : []),
    ...(near.length === 0 && names.length > 0 ? [`The tools there are: ${names.join(', ')}.`] : []),
    ...elsewhere.map(
      ({ workspace = '' }) =>
        `Another workspace has ${typed ? 'it' : 'some'}. Add: --workspace ${shellWord(workspace)}`,
    ),
    ...entries.filter(({ error, tool }) => error && !tool.code).map(({ error }) => error),
  ].join('\n')
}
