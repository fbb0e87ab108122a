import * as fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { tempFolder } from '../../harness/folder.ts'
import { formatOf } from '../document/format.ts'
import { parseJson } from '../document/json.ts'
import { DEFAULT_LIMITS } from '../limits.ts'
import { FileCache } from './file-cache.ts'

vi.mock('node:fs', async (original) => {
  const real = await original()
  return { ...real, fstatSync: vi.fn(real.fstatSync) }
})
afterEach(() => vi.resetAllMocks() && vi.useRealTimers())

function load(cache, path, language = 'json') {
  const format = formatOf(language, DEFAULT_LIMITS)
  return cache
    .load(path, format, (text) => parseJson(text, format))
    .whole()
    .exactRoot()
}

test('an unchanged file is parsed once for each format', () => {
  using folder = tempFolder({ 'a.json': '[1]' })
  const [cache, path] = [new FileCache(), join(folder.path, 'a.json')]
  expect(load(cache, path)).toBe(load(cache, path))
  expect(load(cache, path, 'lines')).toEqual([[1]])
})

test('a rewrite of the same size within one tick of the clock is seen', () => {
  using folder = tempFolder({ 'a.json': '[1]' })
  const [cache, path] = [new FileCache(), join(folder.path, 'a.json')]
  const stats = fs.statSync(path, { bigint: true })
  fs.fstatSync.mockReturnValue(stats)
  vi.setSystemTime(stats.ctime)
  expect(load(cache, path)).toEqual([1])
  fs.writeFileSync(path, '[2]')
  vi.setSystemTime(stats.ctime.getTime() + 60_000)
  expect(load(cache, path)).toEqual([2])
})

test('a file that breaks is an error, and not its old content', () => {
  using folder = tempFolder({ 'a.json': '[1]' })
  const [cache, path] = [new FileCache(), join(folder.path, 'a.json')]
  load(cache, path)
  fs.writeFileSync(path, '[1,')
  expect(() => load(cache, path)).toThrow('line 1, column 4')
})
