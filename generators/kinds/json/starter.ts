import { stringify as toToml } from 'smol-toml'
import { type Json, isRecord } from '../../../runtime/core/schema.ts'
import { languageOfFile } from '../../../runtime/json/document/format.ts'
import { type Step, WILDCARD, parsePath } from '../../../runtime/json/path/parse.ts'
import { isPointer, parsePointer } from '../../../runtime/json/path/pointer.ts'
import type { StarterRequest } from '../../kind.ts'
import { workspacePath } from '../../spec/fields.ts'

const SAMPLE = 'hello'
const LONGEST_SAMPLE_ARRAY = 20

export function starter({ answers }: StarterRequest): object {
  const [file, query, syntax] = [answers.file, answers.query, answers.syntax].map(
    (answer) => String(answer) || undefined,
  )
  const fixed = { ...(file && { file }), ...(query && { query }), syntax: syntax?.toLowerCase() }
  return { ...fixed, examples: examplesFor(fixed) }
}

function examplesFor({ file, query, syntax }: { file?: string; query?: string; syntax?: string }): object[] {
  // A test cannot put a file outside its workspace.
  if (file && !workspacePath.safeParse(file).success) return []
  const language = languageOfFile(file ?? '')
  const isLines = language === 'lines'
  const asked = query ?? (isLines ? '[0].name' : 'items[0].name')
  const callOn = (text: string): object => ({
    ...(file && { files: { [file]: text } }),
    arguments: { ...(!file && { input: text }), ...(!query && { query: asked }) },
  })
  const cutOff = language === 'toml' ? 'items = [' : '{"items": ['
  const broken = { title: 'says where a document is broken', ...callOn(cutOff), error: 'at line 1, column' }
  const document = query && syntax === 'jmespath' ? undefined : sampleFor(asked)
  const lines = isLines ? document : [document]
  if (document === undefined || !Array.isArray(lines)) return [broken]
  if (language === 'toml' && !isRecord(document)) return [broken]
  // JSON is YAML too.
  const text = language === 'toml' ? toToml(document) : lines.map((line) => JSON.stringify(line)).join('\n')
  return [{ title: 'finds a value', ...callOn(text), text: SAMPLE }, broken]
}

/** A small document in which a path finds `SAMPLE`. A path that does not parse is reported with the spec. */
function sampleFor(query: string): Json | undefined {
  try {
    const { steps, startsAtDollar } = isPointer(query) ? parsePointer(query) : parsePath(query)
    if (steps.some((step) => typeof step === 'number' && Math.abs(step) > LONGEST_SAMPLE_ARRAY)) return undefined
    return steps.slice(startsAtDollar ? 1 : 0).reduceRight<Json>(wrap, SAMPLE)
  } catch {
    return undefined
  }
}

function wrap(inner: Json, step: Step): Json {
  if (typeof step === 'string') return { [step]: inner }
  if (step === WILDCARD) return [inner]
  const padding = Array<Json>(step < 0 ? -step - 1 : step).fill({})
  return step < 0 ? [inner, ...padding] : [...padding, inner]
}
