import type { PropertySpecs, ValueSpec } from '../../runtime/core/schema.ts'
import { KitError } from '../kit-error.ts'
import { VALUE_TYPES } from '../spec/value.ts'

const PARAM = new RegExp(
  `^\\s*([\\p{L}_$][\\p{L}\\p{N}_$-]*)(\\?)?\\s*:\\s*(${VALUE_TYPES.join('|')})(\\[\\])?\\s*(?::\\s*(.*))?$`,
  'isu',
)

export function paramProblem(text: string): string | undefined {
  if (PARAM.test(text)) return undefined
  return `${JSON.stringify(text)} is not a parameter. Write name:type, or name?:type when it is optional. The types are ${VALUE_TYPES.join(', ')}, and lists such as string[].`
}

/** Reads `name:type`, `name?:type`, `name:type[]` and `name:type:description`, which `paramProblem` has passed. */
export function parseParams(texts: readonly string[]): PropertySpecs {
  const parameters = new Map<string, ValueSpec>()
  for (const text of texts) {
    const [, name = '', optional, type = '', list, description] = PARAM.exec(text) ?? []
    if (parameters.has(name)) throw new KitError(`The parameter "${name}" is given twice. Remove one.`)
    const value = { type: type.toLowerCase() } as ValueSpec
    parameters.set(name, {
      ...(list ? { type: 'array', items: value } : value),
      ...(!optional && { required: true }),
      ...(description && { description }),
    })
  }
  return Object.fromEntries(parameters)
}
