import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { tempFolder } from '../../harness/folder.ts'
import { DEFAULT_LIMITS } from '../limits.ts'
import { EnginePool } from './pool.ts'

vi.mock('node:child_process', async (original) => {
  const real = await original()
  return { ...real, spawn: vi.fn(real.spawn) }
})

const pool = new EnginePool()
const children = () => spawn.mock.results.map(({ value }) => value)
const RUNAWAY = { source: JSON.stringify(Array(1000).fill(0)), syntax: 'jmespath', query: '[?$[?$[?$[?a]]]]' }

function run(job, signal = new AbortController().signal) {
  return pool.run(
    { language: 'json', query: '', syntax: 'path', outline: false, limits: DEFAULT_LIMITS, ...job },
    signal,
  )
}

afterEach(() => {
  pool.stopIdle()
  spawn.mockClear()
})

test('an abort ends the process, and other jobs go on', async () => {
  const controller = new AbortController()
  const runaway = run(RUNAWAY, controller.signal)
  expect((await run({ source: '[1]' })).value).toEqual([1])
  controller.abort(new Error('enough'))
  await expect(runaway).rejects.toThrow('enough')
  expect(await once(children()[0], 'exit')).toEqual([null, 'SIGKILL'])
  expect((await run({ source: '[2]' })).value).toEqual([2])
})

test('a process that dies is an error for its own job only', async () => {
  const runaway = run(RUNAWAY)
  children()[0].kill('SIGKILL')
  await expect(runaway).rejects.toThrow('the query process')
  expect((await run({ source: '[2]' })).value).toEqual([2])
})

test('many jobs share four processes, and each gets its own answer', async () => {
  const numbers = [...Array(12).keys()]
  const answers = await Promise.all(numbers.map((number) => run({ source: String(number) })))
  expect(answers.map(({ value }) => value)).toEqual(numbers)
  expect(children()).toHaveLength(4)
})

test('a file stays with its process until the cache is over its limit', async () => {
  using folder = tempFolder({ a: '1', b: '2', c: '3' })
  const limits = { ...DEFAULT_LIMITS, maxCacheBytes: 20 }
  for (const name of 'abac') await run({ source: { path: join(folder.path, name), size: 10 }, limits })
  expect(children().map(({ killed }) => killed)).toEqual([false, true, false])
})

test('a first look-up in a file answers as later ones do', async () => {
  const text = '{"a":[{"id":1234567890123456789,}]}'
  using folder = tempFolder({ found: text, missing: text })
  const ask = (name, query) => run({ source: { path: join(folder.path, name), size: 10 }, query })
  for (let round = 0; round < 2; round++) {
    expect((await ask('found', 'a[0]')).text).toBe('{"id":1234567890123456789}')
    await expect(ask('missing', 'a[0].no')).rejects.toThrow('with the keys "id"')
  }
})
