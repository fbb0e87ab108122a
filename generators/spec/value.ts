import { z } from 'zod'
import { type PropertySpecs, type ValueSpec, isRecord } from '../../runtime/core/schema.ts'
import { violations, withDeclaredText } from './declared.ts'
import { choice, report, section } from './section.ts'

export const VALUE_TYPES = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object', 'json'] as const
const SCALARS = ['string', 'number', 'integer', 'boolean', 'null']

/** The types that each keyword goes with. */
const KEYWORD_TYPES: Partial<Record<keyof ValueSpec, readonly string[]>> = {
  enum: SCALARS,
  const: SCALARS,
  items: ['array'],
  properties: ['object'],
  additionalProperties: ['object'],
  minimum: ['number', 'integer'],
  maximum: ['number', 'integer'],
}

/** The host's schema subset. Config never reaches the model, so it may also have bounds and typed extra keys. */
function notation(place: 'tool' | 'config'): { value: z.ZodType<ValueSpec>; properties: z.ZodType<PropertySpecs> } {
  const nested = z.lazy(() => value)
  const keywords = {
    type: choice(VALUE_TYPES).optional().describe('`json` is any value. Give this or oneOf.'),
    description: z.string().optional(),
    title: z.string().optional(),
    default: z.unknown().optional().describe('Applied when the value is left out.'),
    examples: z.unknown().optional(),
    enum: z.array(z.unknown()).min(1).optional(),
    const: z.unknown().optional(),
    items: nested.optional(),
    properties: z.lazy(() => properties).optional(),
    additionalProperties: (place === 'config' ? z.union([z.boolean(), nested]) : z.boolean())
      .optional()
      .describe('Whether other keys are allowed. The default is false when properties are listed.'),
    oneOf: z.array(nested).min(2).optional().describe('Exactly one of these must match.'),
    ...(place === 'config' && { minimum: z.number().optional(), maximum: z.number().optional() }),
  }
  const required = z.boolean('must be true or false. Put `required: true` on each required property.').optional()
  const finished = (node: z.ZodType): z.ZodType<ValueSpec> =>
    (node as z.ZodType<ValueSpec>).transform(complete).superRefine(check)
  const value: z.ZodType<ValueSpec> = finished(section(keywords))
  const properties: z.ZodType<PropertySpecs> = namedValues(finished(section({ ...keywords, required })))
  if (place === 'tool') return { value, properties }
  const secret = z.boolean().optional().describe('Whether its value is kept out of sight, as a password is.')
  return { value, properties: namedValues(finished(section({ ...keywords, required, secret }))) }
}

/** A mapping whose keys are the author's own. */
export function namedValues<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  const refuseInherited = (input: unknown, context: z.RefinementCtx): unknown => {
    for (const name of isRecord(input) ? Object.keys(input) : []) {
      if (name in Object.prototype)
        report(context, [name], 'cannot be a name, because every object already has it. Choose another.')
    }
    return input
  }
  return z.preprocess(refuseInherited, z.record(z.string(), value))
}

/** An object that does not say whether it is open stops dsh from booting, so it always gets an answer. */
function complete(written: ValueSpec): ValueSpec {
  const spec = { ...written }
  if (!spec.required) delete spec.required
  if (spec.type === 'object') spec.additionalProperties ??= spec.properties === undefined
  return spec
}

function check(spec: ValueSpec, context: z.RefinementCtx): void {
  const { type } = spec
  if ((type === undefined) === (spec.oneOf === undefined))
    return report(context, [], 'needs either `type` or `oneOf`, and not both.')
  for (const [keyword, types] of Object.entries(KEYWORD_TYPES)) {
    if (keyword in spec && !types.includes(type ?? '')) {
      return report(context, [keyword], `only goes with the type ${types.join(', ')}. Remove it or change the type.`)
    }
  }
  const checkValue = (path: PropertyKey[], against: ValueSpec, value: unknown): void => {
    if (value === undefined) return
    // The reader answers this issue by taking the value as it was typed.
    withDeclaredText(against, value, path, (at) => {
      context.addIssue({ code: 'invalid_type', expected: 'string', input: value, path: [...at] })
    })
    const [violation] = context.issues.length > 0 ? [] : violations(against, value)
    if (violation) report(context, path, `does not fit: ${violation}. Change the value or its type.`)
  }
  if (context.issues.length > 0) return
  spec.enum?.forEach((option, index) => checkValue(['enum', index], { type }, option))
  // A value can only be checked against a sound schema.
  if (context.issues.length === 0) checkValue(['const'], { type, enum: spec.enum }, spec.const)
  if (context.issues.length === 0) checkValue(['default'], spec, spec.default)
  const { minimum = -Infinity, maximum = Infinity } = spec
  if (typeof spec.default === 'number' && (spec.default < minimum || spec.default > maximum))
    report(context, ['default'], 'is outside minimum and maximum. Change one of them.')
  if (spec.required && spec.default !== undefined)
    report(context, ['default'], 'is never used on a required value. Remove one of the two.')
}

export const { value: valueSpec, properties: propertySpecs } = notation('tool')

export const configSpecs: z.ZodType<PropertySpecs> = notation('config').properties.superRefine((config, context) => {
  for (const [name, spec] of Object.entries(config)) {
    if (spec.secret && spec.default !== undefined && spec.default !== '')
      report(context, [name, 'default'], 'holds a secret, which would be published with the package. Remove it.')
    if (spec.required)
      report(
        context,
        [name, 'required'],
        'would stop dsh from booting until the user sets it. Give a default, or check it in the handler.',
      )
  }
})
