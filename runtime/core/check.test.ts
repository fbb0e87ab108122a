import { validateJsonSchemaValue } from '@deepseek-ai/dsh-tools'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fits } from './check.ts'

const key = fc.constantFrom('a', 'b', 'toString')
const { schema, value } = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom({}, { type: 'string', enum: ['x'] }, { type: 'integer', const: 1 }),
    fc.record({ type: fc.constantFrom('string', 'number', 'integer', 'boolean', 'null', 'array', 'object') }),
    tie('schema').map((items) => ({ type: 'array', items })),
    fc.tuple(tie('schema'), tie('schema')).map((oneOf) => ({ oneOf })),
    fc.tuple(fc.dictionary(key, tie('schema')), fc.boolean(), fc.boolean()).map(([properties, isOpen, isRequired]) => ({
      type: 'object',
      properties,
      additionalProperties: isOpen,
      required: isRequired ? Object.keys(properties) : [],
    })),
  ),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('x', 'y', 1, 1.5, true, null),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(key, tie('value')),
  ),
}))

test("a value fits a schema exactly when dsh's own validator says so", async () => {
  const agrees = (node, item) => void expect(fits(node, item)).toBe(validateJsonSchemaValue(node, item).length === 0)
  await fc.assert(fc.property(schema, value, agrees), { seed: 1, numRuns: 5000 })
})
