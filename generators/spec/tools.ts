// A package of tools, from their descriptions. Every kind that registers tools ends here.
import type { AskBefore } from '../../runtime/core/effect.ts'
import type { PropertySpecs } from '../../runtime/core/schema.ts'
import { type Description, type FileDescription, TYPES_FILE, type ToolDescription, mainFiles } from '../description.ts'
import { askBeforeSetting, changesThings } from './effect.ts'
import type { SpecPath, SpecView } from './source.ts'

/** What a kind adds to a package beside its tools. */
export interface PackagePart extends Partial<Pick<Description, 'config' | 'files' | 'credentials' | 'readme'>> {
  /** The default of the `askBefore` config. */
  readonly askBefore?: AskBefore | undefined
}

/** The files that every package of tools has once, however many tools are in it. */
export const SHARED_FILES: readonly FileDescription[] = [...mainFiles('tools'), TYPES_FILE]

type Essentials = Pick<ToolDescription, 'kind' | 'name' | 'description' | 'wiring'>

/** Fills in what a tool leaves out. */
export function toolDescription(tool: Essentials & Partial<ToolDescription>): ToolDescription {
  const definition = { parameters: {}, output: { type: 'json' } as const, examples: [], exampleRunner: 'runExample' }
  const policy = {
    effect: undefined,
    needsApproval: false,
    concurrencySafe: false,
    timeoutMs: undefined,
    deferLoading: false,
  }
  return { ...definition, ...policy, ...tool }
}

export function describeTools(
  spec: { readonly kind: string; readonly config?: PropertySpecs },
  { source }: { readonly source: SpecView },
  tools: readonly ToolDescription[],
  { config: supplied = {}, files = [], askBefore, ...rest }: PackagePart = {},
): Description {
  const own = spec.config ?? {}
  refuseSupplied(own, supplied, ['config'], `this ${spec.kind} tool`, source)
  const asks = tools.some(({ effect }) => changesThings(effect))
  const askBeforeKey = freeKey(own, 'askBefore')
  const asking = { [askBeforeKey]: askBeforeSetting(askBefore) }
  return {
    ...rest,
    tools: askBeforeKey === 'askBefore' ? tools : tools.map((tool) => ({ ...tool, askBeforeKey })),
    toolNames: tools.map(({ name }) => name),
    config: { ...own, ...supplied, ...(asks && asking) },
    files: [...SHARED_FILES, ...files],
  }
}

/** The key for a setting that the kit added after format 1, when specs could already have one of that name. */
export function freeKey(own: PropertySpecs, key: string): string {
  return Object.hasOwn(own, key) ? freeKey(own, `kit${key[0]?.toUpperCase()}${key.slice(1)}`) : key
}

/** One of the two would be lost. */
export function refuseSupplied(
  own: PropertySpecs,
  supplied: PropertySpecs,
  path: SpecPath,
  receiver: string,
  source: SpecView,
): void {
  for (const key of Object.keys(own).filter((name) => Object.hasOwn(supplied, name)))
    source.report([...path, key], `is added to ${receiver} by the kit. Remove it, or give yours another name.`)
}
