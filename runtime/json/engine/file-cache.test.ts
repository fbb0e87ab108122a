import * as fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { tempFolder } from '../../harness/folder.ts'
import { FileCache } from './file-cache.ts'

vi.mock('node:fs', async (original) => {
  const real = await original()
  return { ...real, fstatSync: vi.fn(real.fstatSync) }
})
afterEach(() => vi.resetAllMocks() && vi.useRealTimers())

const format = { isLines: false, maxNesting: 256 }

test('an unchanged file is parsed once for each format', () => {
  using folder = tempFolder({ 'a.json': '[1]' })
  const [cache, path] = [new FileCache(), join(folder.path, 'a.json')]
  expect(cache.load(path, format)).toBe(cache.load(path, format))
  expect(cache.load(path, { ...format, isLines: true })).toEqual([[1]])
})

test('a rewrite of the same size within one tick of the clock is seen', () => {
  using folder = tempFolder({ 'a.json': '[1]' })
  const [cache, path] = [new FileCache(), join(folder.path, 'a.json')]
  const stats = fs.statSync(path, { bigint: true })
  fs.fstatSync.mockReturnValue(stats)
  vi.setSystemTime(stats.ctime)
  expect(cache.load(path, format)).toEqual([1])
  fs.writeFileSync(path, '[2]')
  vi.setSystemTime(stats.ctime.getTime() + 60_000)
  expect(cache.load(path, format)).toEqual([2])
})

test('a file that breaks is an error, and not its old content', () => {
  using folder = tempFolder({ 'a.json': '[1]' })
  const [cache, path] = [new FileCache(), join(folder.path, 'a.json')]
  cache.load(path, format)
  fs.writeFileSync(path, '[1,')
  expect(() => cache.load(path, format)).toThrow('line 1, column 4')
})
