import { assertObjectJsonSchema } from '@deepseek-ai/dsh-tools'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { problemsIn } from './check.ts'
import { closedSchema } from './json-schema.ts'
import { parameterProblems } from './read-schema.ts'
import { shownParameters } from './shown-schema.ts'

const holding = (a) => ({ type: 'object', properties: { a }, $defs: { count: { type: 'integer', minimum: 0 } } })

const CASES = [
  [{ type: 'number', minimum: 1, maximum: 2 }, 1, 0, 'be at least 1'],
  [{ type: 'number', exclusiveMaximum: 2 }, 1, 2, 'be less than 2'],
  [{ type: 'number', minimum: 0, exclusiveMinimum: true }, 1, 0, 'be more than 0'],
  [{ type: 'number', multipleOf: 0.01 }, 19.99, 19.995, 'be a multiple of 0.01'],
  [{ type: 'string', maxLength: 1 }, '😀', 'ab', 'have at most 1 character, not 2'],
  [{ type: 'string', pattern: '^(?!x)\\p{L}+$' }, 'é', 'x', 'match the pattern'],
  [{ type: 'string', pattern: '^\\d\\-\\d$' }, '1-2', '12', 'match the pattern'],
  [{ type: 'string', format: 'date' }, '2024-02-29', '2023-02-29', 'be a date'],
  [{ type: 'string', format: 'date-time' }, '2024-02-29T10:00:00+08:00', '2024-02-29', 'be a date and time'],
  [{ type: 'string', format: 'uri' }, 'https://a.example', 'a.example', 'be an absolute URL'],
  [{ type: 'array', minItems: 1 }, [1], [], 'have at least 1 item'],
  [
    { type: 'array', uniqueItems: true },
    [1, '1'],
    [
      { a: 1, b: 2 },
      { b: 2, a: 1 },
    ],
    'not hold an item twice',
  ],
  [{ type: 'array', items: [{ type: 'string' }], additionalItems: false }, ['x'], ['x', 1], '"a[1]" must not'],
  [{ type: 'array', contains: { const: 1 } }, [2, 1], [2], 'hold an item that matches'],
  [{ type: ['string', 'null'] }, null, 1, 'be a string or null'],
  [{ type: 'string', nullable: true, enum: ['x'] }, null, 'y', 'be one of'],
  [{ enum: [1, 'x', [2]] }, [2], 2, 'be one of'],
  [{ anyOf: [{ type: 'number' }, { type: 'integer' }] }, 1, 'x', 'match an anyOf branch'],
  [{ type: 'object', anyOf: [{ required: ['x'] }, { required: ['y'] }] }, { y: 1 }, {}, '"a.x", or missing'],
  [{ allOf: [{ minimum: 1 }, { maximum: 2 }] }, 2, 3, 'be at most 2'],
  [{ if: { type: 'string' }, else: { minimum: 5 } }, 'x', 4, 'be at least 5'],
  [{ type: 'object', additionalProperties: { type: 'string' } }, { x: '' }, { x: 1 }, '"a.x" must be a string'],
  [{ patternProperties: { '^n': { type: 'number' } }, additionalProperties: false }, { n: 1 }, { m: 1 }, 'unknown'],
  [{ propertyNames: { maxLength: 1 } }, { x: 1 }, { xy: 1 }, 'the key "a.xy"'],
  [{ dependentRequired: { x: ['y'] } }, { y: 1 }, { x: 1 }, 'missing required property "a.y"'],
  [{ properties: { x: { type: 'string', required: true } } }, { x: '' }, {}, 'missing required property "a.x"'],
  [{ $ref: '#/$defs/count', description: 'How many.' }, 0, -1, 'be at least 0'],
]

test.for(CASES)('%j is checked', ([schema, good, bad, problem]) => {
  expect(parameterProblems(holding(schema))).toEqual([])
  expect(problemsIn(closedSchema(holding(schema)), { a: good })).toEqual([])
  expect(problemsIn(closedSchema(holding(schema)), { a: bad }).join()).toContain(problem)
})

test('the model reads the constraints in the description', () => {
  const { properties } = shownParameters(holding({ type: ['integer', 'null'], description: 'Rows.', minimum: 1 }))
  expect(properties.a).toEqual({ description: 'Rows. (minimum: 1)', oneOf: [{ type: 'integer' }, { type: 'null' }] })
})

test('dsh accepts what is shown of any mix of keywords', async () => {
  const part = fc.constantFrom(...CASES.map(([schema]) => schema))
  const mix = fc.array(part, { maxLength: 3 }).map((parts) => Object.assign({}, ...parts))
  const nested = fc.tuple(
    mix,
    fc.constantFrom('anyOf', 'oneOf', 'allOf'),
    fc.array(mix, { minLength: 1, maxLength: 2 }),
  )
  const schemas = fc.oneof(
    mix,
    nested.map(([own, keyword, branches]) => ({ ...own, [keyword]: branches })),
  )
  const isAccepted = (schema) => assertObjectJsonSchema(shownParameters(holding(schema)))
  await fc.assert(fc.property(schemas, isAccepted), { seed: 1, numRuns: 2000 })
})

test.for([
  [{ unevaluatedProperties: false }, 'a.unevaluatedProperties is not a keyword that can be checked'],
  [{ type: 'text' }, 'a.type must be one of'],
  [{ minimum: '1' }, 'a.minimum must be a number'],
  [{ pattern: '(' }, 'a.pattern must be a JavaScript regular expression'],
  [{ $ref: 'https://a.example/schema' }, 'must name a part of this schema'],
  [{ $ref: '#' }, 'holds itself'],
])('%j is refused', ([schema, problem]) => {
  expect(parameterProblems(holding(schema)).join()).toContain(problem)
})

test('a pattern that backtracks without end is stopped', () => {
  const schema = closedSchema(holding({ type: 'string', pattern: '^(a+)+$' }))
  expect(problemsIn(schema, { a: `${'a'.repeat(60)}!` }).join()).toContain('the pattern ^(a+)+$ takes too long')
  expect(problemsIn(schema, { a: 'aaa' })).toEqual([])
})
