import { existsSync, globSync, readFileSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { x } from 'tinyexec'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempFolder } from '../../harness/folder.ts'
import { openPluginData } from './index.ts'

function fresh() {
  const home = tempFolder({ 'a/.keep': '', 'b/.keep': '' })
  vi.stubEnv('DSH_HOME', home.path)
  onTestFinished(() => home[Symbol.dispose]())
  const data = openPluginData('probe')
  return { home: home.path, data, values: data.storeFor(home.path).global }
}

test('any text is a key of its own', async () => {
  const { values } = fresh()
  const keys = ['', 'A', 'a', '../up', 'con', '__proto__', '密', 'x'.repeat(1000)]
  for (const key of keys) await values.set(key, { key })
  expect(values.keys()).toEqual(keys.toSorted())
  expect(keys.map((key) => values.get(key).key)).toEqual(keys)
  await values.delete('a')
  expect([values.get('a'), values.get('A')]).toEqual([undefined, { key: 'A' }])
})

test('plugins and workspaces are kept apart, and a link leads to the same workspace', async () => {
  const { home, data } = fresh()
  symlinkSync(join(home, 'a'), join(home, 'link'), 'junction')
  await data.storeFor(join(home, 'a')).workspace.set('key', 1)
  expect(['link', 'b'].map((name) => data.storeFor(join(home, name)).workspace.get('key'))).toEqual([1, undefined])
  expect(openPluginData('other').storeFor(join(home, 'a')).workspace.keys()).toEqual([])
})

test('no update is lost between processes', async () => {
  const { values } = fresh()
  const script = `const { openPluginData } = await import(${JSON.stringify(new URL('./index.ts', import.meta.url))})
    const { global } = openPluginData('probe').storeFor('.')
    await Promise.all(Array.from({ length: 20 }, () => global.update('count', (count = 0) => count + 1)))`
  await Promise.all(
    [1, 2, 3].map(() => x(process.execPath, ['--input-type=module', '-e', script], { throwOnError: true })),
  )
  expect(values.get('count')).toBe(60)
})

test('a damaged value is reported, costs no other key, and is kept when it is replaced', async () => {
  const { home, values } = fresh()
  await Promise.all([values.set('bad', 1), values.set('good', 2)])
  const [file] = globSync(join(home, 'plugin-data/probe/global/bad-*'))
  writeFileSync(file, '{"half')
  expect(() => values.get('bad')).toThrow(file)
  await expect(values.update('bad', () => 0)).rejects.toThrow('repair or delete')
  expect(values.keys()).toEqual(['good'])
  await values.set('bad', 3)
  expect(globSync(join(home, '**/damaged/*')).map((kept) => readFileSync(kept, 'utf8'))).toEqual(['{"half'])
})

test('what JSON would lose is refused, and the old value stays', async () => {
  const { values } = fresh()
  await values.set('key', 1)
  await expect(values.set('key', { n: NaN })).rejects.toThrow('The value to store.n is NaN')
  await expect(values.update('key', async () => 2)).rejects.toThrow('a Promise')
  expect(values.get('key')).toBe(1)
})

test('result files go when they are old or take too much room, the oldest first', async () => {
  const { data } = fresh()
  const savedAgo = async (text, hours, size) => {
    const path = await data.saveFile('a.txt', Buffer.from(text))
    truncateSync(path, size)
    const then = new Date(Date.now() - hours * 3_600_000)
    utimesSync(dirname(path), then, then)
    return path
  }
  const prune = (text) => openPluginData('probe').saveFile('a.txt', Buffer.from(text))
  const byAge = [await savedAgo('old', 31 * 24, 1), await savedAgo('again', 31 * 24, 1), await savedAgo('new', 700, 1)]
  await prune('again')
  expect(byAge.map(existsSync)).toEqual([false, true, true])

  // Sparse, so that they take no room.
  const bySize = [await savedAgo('first', 3, 600e6), await savedAgo('second', 2, 600e6)]
  await prune('more')
  expect(bySize.map(existsSync)).toEqual([false, true])
})
