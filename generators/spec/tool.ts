import type { ValueSpec } from '../../runtime/core/schema.ts'
import { RESERVED_TOOLS } from '../../runtime/host/builtin-tools.ts'
import type { Description, ToolDescription } from '../description.ts'
import { builtinNameProblem } from '../names.ts'
import { closedObject, violations, withDeclaredText } from './declared.ts'
import { changesThings } from './effect.ts'
import type { Example, ToolSpec } from './fields.ts'
import type { SpecPath, SpecView } from './source.ts'
import { describeTools } from './tools.ts'

/** What a kind adds to the keys that every tool has. */
type KindsPart = Pick<ToolDescription, 'wiring' | 'inputSchema'> &
  Partial<Pick<ToolDescription, 'readme' | 'exampleRunner'> & Pick<Description, 'config' | 'files' | 'credentials'>>

/** Describes and checks a package of one tool. In `spec`, the kind has filled in the keys that it fixes. */
export function describeTool(spec: ToolSpec, source: SpecView, part: KindsPart): Description {
  const { kind, name, description, parameters, output, effect, askBefore } = spec
  const { wiring, inputSchema, readme = {}, exampleRunner = 'runExample', ...ofPackage } = part
  const taken = builtinNameProblem(name, RESERVED_TOOLS)
  if (taken) source.report(['name'], taken)
  if (askBefore && !changesThings(effect))
    source.report(['askBefore'], 'only goes with the effect write or destroy. Set `effect`, or remove it.')

  const { needsApproval, concurrencySafe, timeoutMs, deferLoading } = spec
  const policy = { effect, needsApproval, concurrencySafe, timeoutMs, deferLoading }
  const definition = { kind, name, description, parameters, inputSchema, output }
  const tool = { ...definition, ...policy, wiring, readme, examples: [], exampleRunner }
  const described = describeTools(spec, { source }, [tool], { ...ofPackage, askBefore })
  if (source.hasProblems) return described

  // Arguments that do not fit a JSON Schema fail their example's test instead.
  const given: ValueSpec = inputSchema ? { type: 'json' } : closedObject(parameters)
  const declared = { config: closedObject(described.config), parameters: given, output }
  const examples = spec.examples.map((example, index) => readExample(example, declared, ['examples', index], source))
  return { ...described, tools: described.tools.map((one) => ({ ...one, examples })) }
}

/** A part of an example, with its text as written. It must fit what the spec declares under `against`. */
export function examplePart<Part>(
  value: Part,
  declared: ValueSpec,
  against: string,
  path: SpecPath,
  source: SpecView,
): Part {
  if (value === undefined) return value
  const read = withDeclaredText(declared, value, path, (at) => source.takeAsText(at))
  const [violation] = violations(declared, read)
  if (violation) source.report(path, `does not fit \`${against}\`: ${violation}. Change one of them.`)
  return read as Part
}

function readExample(
  example: Example,
  declared: Record<'config' | 'parameters' | 'output', ValueSpec>,
  path: SpecPath,
  source: SpecView,
): Example {
  const read = <Key extends keyof Example>(key: Key, against: keyof typeof declared): Example[Key] =>
    examplePart(example[key], declared[against], against, [...path, key], source)
  const config = read('config', 'config')
  if (example.error === undefined)
    return { ...example, config, arguments: read('arguments', 'parameters'), result: read('result', 'output') }
  if (example.result !== undefined) source.report([...path, 'result'], 'cannot go with `error`. Remove one of the two.')
  // Its arguments may be wrong on purpose.
  return { ...example, config }
}
