import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { Pipeline } from '../../testing/index.ts'
import { checkSyntax, failureText, sandboxDeclarations } from '../index.ts'
import { pluginWith, run, valueOf } from './run-body.ts'

test('any JSON goes in and comes out unchanged', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\uFEFFa', '\0', '\uD800', '__proto__', '\uFEFF\uDC00'.repeat(3000)),
  )
  const property = fc.asyncProperty(fc.oneof(text, fc.jsonValue({ stringUnit: text, maxDepth: 2 })), async (given) => {
    const value = JSON.parse(JSON.stringify(given))
    expect(JSON.stringify(await valueOf('return args.value', { args: { value } }))).toBe(JSON.stringify(value))
  })
  await fc.assert(property, { seed: 6, numRuns: 150 })
})

test.for([
  ['', 'result is undefined'],
  ['return { n: 0 / 0 }', 'result.n is NaN'],
  ['return { n: -1 / 0 }', 'result.n is -Infinity'],
  ['return [[1n]]', 'result[0][0] is a bigint'],
  ['return { run() {} }', 'result.run is a function'],
  ['return [new Uint8Array(1)]', 'result[0] is a Uint8Array'],
  ['return { later: Promise.resolve() }', 'result.later is a Promise'],
  ['const a = { list: [] }; a.list.push(a); return a', 'result.list[0] is a circular reference'],
  ['let a = []; for (let n = 0; n < 5000; n++) a = [a]; return a', 'nested more than 1000 levels'],
])('%j fails: %s', async ([code, fault]) => {
  expect((await run(code)).error).toMatchObject({
    code: 'INVALID_TOOL_OUTPUT',
    message: expect.stringContaining(fault),
  })
})

test.for([
  ['\nnull.x', 'TypeError'],
  ['await 1\r\nthrow new RangeError("no")', 'RangeError: no'],
  ['function inner() {\n  JSON.parse("{")\n}\ninner()', 'SyntaxError'],
  ['\nlet x = ;', 'SyntaxError'],
  ['\nnew Intl.NumberFormat("!")', 'RangeError'],
  ['\nawait fetch("nope")', 'Failed to parse URL'],
  ['\nsetTimeout(() => missing)\nawait new Promise(() => {})', 'missing is not defined'],
  ['\nPromise.reject(new Error("lost"))\nawait new Promise((done) => setTimeout(done, 1e6))', 'lost'],
])('%j fails on line 2', async ([code, message]) => {
  expect((await run(code)).error).toEqual({ code: 'TOOL_FAILED', message: expect.stringContaining(message), line: 2 })
})

test('a result is converted as that of a generated tool is', async () => {
  const code = `return { gone: undefined, at: new Date(0), list: [undefined, -0], map: new Map([['a', new Set([1])]]), own: new (class { a = 1 })() }`
  expect(await valueOf(code)).toStrictEqual({
    at: '1970-01-01T00:00:00.000Z',
    list: [null, 0],
    map: { a: [1] },
    own: { a: 1 },
  })
})

test.for([
  'async (args, env) => {\n  return args.n + 1\n}',
  '// Adds one.\r\nasync ({ n }) => n + 1;\r\n',
  'async (args) => { return args.n + 1 }; // The end.',
  'async function (args) { return args.n + 1 }',
  'export default async function add(args) { return args.n + 1 }',
  'export async function add(args) { return args.n + 1 }',
  'export const handler = (args) => args.n + 1',
  'module.exports = (args) => args.n + 1',
  'const one = 1\nasync function run(args) { return args.n + one }',
  '(async () => { return args.n + 1 })()',
  'function main() { return args.n++ }\nmain()\nreturn args.n',
])('wrapped code works: %j', async (code) => {
  expect(checkSyntax(code)).toBeUndefined()
  expect(await valueOf(code, { args: { n: 1 } })).toBe(2)
})

test.for([
  ['return fs.list()', 'scope is "workspace"'],
  ['exports.run = () => 1; exports.other = 2', 'return its result'],
  ['return process.env.KEY', 'declare credentials and hosts'],
  ['if (args) {\n  return 1', 'is not closed (line 2)'],
  ['async (args) => {\n  if (args) {\n  return 1\n}', 'is not closed (line 4)'],
  ['return 1\n}', 'closes more braces than it opens (line 2)'],
  ['async (args) => {\n  null.x\n}', '(line 2)'],
])('%j is explained', async ([code, explanation]) => {
  expect(failureText((await run(code)).error, [], 1000)).toContain(explanation)
})

test('no state passes between calls', async () => {
  const probe =
    'const seen = [typeof left, [].mark ?? null, Math.random()]; left = Array.prototype.mark = 1; setInterval(() => console.log("old"), 1); return seen'
  const [first, second] = [await run(probe), await run(`await new Promise((done) => setTimeout(done, 5)); ${probe}`)]
  expect(second).toMatchObject({ value: ['undefined', null, expect.any(Number)], logs: [] })
  expect(second.value[2]).not.toBe(first.value[2])
})

test.for(['global', 'workspace'])('the declarations name exactly the globals of the %s scope', async (scope) => {
  const names = await valueOf('return Object.getOwnPropertyNames(globalThis)', { scope })
  const { runInNewContext } = await import('node:vm')
  const language = runInNewContext('Object.getOwnPropertyNames(globalThis)').filter((name) => name !== 'console')
  const declared = new Set([...sandboxDeclarations(scope).matchAll(/^declare \w+ (\w+)/gm)].map(([, name]) => name))
  // It is a parameter of the body.
  expect(declared.delete('require')).toBe(true)
  expect(new Set(names.filter((name) => !language.includes(name)))).toEqual(declared)
})

test("a sandbox function's constructor leads only to the sandbox", async () => {
  const code = `return [fetch, console.log, setTimeout].map((f) => f.constructor.constructor('return typeof process + typeof require')())`
  expect(await valueOf(code)).toEqual(Array(3).fill('undefinedundefined'))
  expect((await run(`await import('node:fs')`)).ok).toBe(false)
})

test('in the pipeline, arguments are checked and a failure shows its line and the console', async () => {
  await using pipeline = await Pipeline.start()
  const parameters = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] }
  const code =
    'console.log("got %d", args.n, { env })\nconsole.warn(new Set([1]))\nif (args.n) throw new Error("odd")\nreturn env'
  await pipeline.load(pluginWith(code, 'global', parameters))
  expect((await pipeline.call('t', { n: 0 })).text).toBe('{"tool":"t","scope":"global"}')
  expect((await pipeline.call('t', { n: 1 })).error).toBe(
    "odd (line 3)\nConsole output:\ngot 1 { env: { tool: 't', scope: 'global' } }\n[warn] Set(1) { 1 }",
  )
  for (const args of [{ n: 'one' }, {}, '{"n":']) expect((await pipeline.call('t', args)).code).toBe('INVALID_ARGS')
})

test.for([
  ['return await 1 // end', undefined],
  ['for (;;);', undefined],
  ['a\r\nb\r\nlet x = ;', 3],
  ['if (a) {\n  b', 2],
  ['}); (() => {', 1],
  ['const args = 1', 1],
])('checkSyntax(%j) gives the line %s', ([code, line]) => {
  expect(checkSyntax(code)?.line).toBe(line)
})
