import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_LIMITS } from '../limits.ts'
import { ifQuick } from '../pace.ts'
import { queryJsonText } from '../run.ts'
import { compileJq } from './compile.ts'

const SHOP = `{"name":"Hé😀","note":"","tags":{"b":1,"a":null},"rows":[
  {"id":1234567890123456789,"kind":"pen","price":2.5,"parts":[[1],[2]]},
  {"id":1234567890123456788,"kind":"ink","price":10},
  {"id":3,"kind":"pen","price":null}]}`
const ask = async (query, text = SHOP, limits) => (await queryJsonText(text, { query, limits })).text

test.each([
  ['.tags | .', '{"b":1,"a":null}'],
  ['.tags | keys', '["a","b"]'],
  ['.tags[]', '[1,null]'],
  ['.name | length', '3'],
  ['.rows[].price', '[2.5,10,null]'],
  ['.rows[0].parts[]', '[[1],[2]]'],
  ['.rows[].parts[]?', '[[1],[2]]'],
  ['.rows[] | select(.kind == "ink") | .price', '[10]'],
  ['.rows[] | select(.price < 3 and (.kind | startswith("p"))) | .id', '[1234567890123456789,3]'],
  ['.rows[] | select(.id == 1234567890123456788).kind', '["ink"]'],
  ['.rows | sort_by(.id) | map(.id)', '[3,1234567890123456788,1234567890123456789]'],
  ['.rows | map(.price) | add / length * 3 | round', '13'],
  ['.rows | group_by(.kind) | map({kind: .[0].kind, n: length})', '[{"kind":"ink","n":1},{"kind":"pen","n":2}]'],
  ['.rows[-1:][] | {id, (.kind): .price // 0}', '[{"id":3,"pen":0}]'],
  ['[.note // 1, .missing.deeper, ."name"[1:], .["tags"].constructor]', '["",null,"é😀",null]'],
  ['.tags | with_entries(select(.value != null))', '{"b":1}'],
  ['.rows[1] | "\\(.kind + "s") cost \\(.price * -2)\\n"', '"inks cost -20\\n"'],
  ['.rows | map(if .price > 5 then "dear" elif .price then "cheap" else empty end) | join("/")', '"cheap/dear"'],
  ['[.. | .kind? | strings] | unique', '["ink","pen"]'],
  ['.rows | [any(.price == 10), all(has("parts")), max_by(.price).kind]', '[true,false,"ink"]'],
  ['.note, .tags.b', '["",1]'],
  ['.rows | map(.kind | test("^P"; "i"))', '[true,false,true]'],
  ['{"__proto__": .tags} | tojson | fromjson | keys', '["__proto__"]'],
])('%s', async (query, expected) => expect(await ask(query)).toBe(expected))

test('a program for one record runs on each record of a log', async () => {
  expect(await ask('select(.n > 1) | .n', '{"n":1}\n{"n":2}')).toBe('[2]')
  expect(await ask('map(.n) | add', '{"n":1}\n{"n":2}')).toBe('3')
})

test.each([
  ['.rows[] as $row | $row', 'INVALID_QUERY', 'Variables'],
  ['.rows |= []', 'INVALID_QUERY', 'assignments'],
  ['.rows | paths', 'INVALID_QUERY', 'no function paths/0'],
  ['.rows | .id', 'TYPE_MISMATCH', 'Put [] before it'],
  ['.missing[]', 'TYPE_MISMATCH', 'cannot iterate over null'],
  ['[.rows[], .rows[]]', 'INVALID_QUERY', 'maxProjectionItems'],
  [`${'['.repeat(101)}.`, 'INVALID_QUERY', 'maxPathDepth'],
])('%s fails', async (query, code, message) => {
  const failure = { code, message: expect.stringContaining(message) }
  await expect(ask(query, SHOP, { maxProjectionItems: 5 })).rejects.toMatchObject(failure)
})

test.each([
  `${'(., .) | '.repeat(60)}empty`,
  `${'. + . | '.repeat(60)}length`,
  `${'[., .] | '.repeat(60)}flatten`,
  `${'[., .] | '.repeat(60)}. < .`,
  `${'[., .] | '.repeat(60)}.. | empty`,
  'test("(a+)+$")',
])('a runaway query gives the thread back: %#', (query) => {
  expect(ifQuick(() => compileJq(query, DEFAULT_LIMITS)(`${'a'.repeat(50)}!`, []))).toBeUndefined()
})

test('any query gives a value or one of the codes', () => {
  const token = fc.constantFrom(
    ...'[]{}().,:|-?+"\\1',
    '.a',
    '..',
    'map(',
    'keys',
    'if ',
    ' then ',
    ' end',
    '\\(',
    '//',
  )
  const property = fc.property(fc.array(token, { maxLength: 7 }), (tokens) => {
    try {
      expect(compileJq(tokens.join(''), DEFAULT_LIMITS)({ a: [1, 'b'] }, [])).not.toBeUndefined()
    } catch (error) {
      expect(error.code).toMatch(/^(INVALID_QUERY|TYPE_MISMATCH)$/)
    }
  })
  fc.assert(property, { seed: 3, numRuns: 3000 })
})
