import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readText } from '../../generators/files.ts'
import { tempFolder, writeFiles } from '../../runtime/harness/folder.ts'
import { Backup } from './backup.ts'
import { undoInterruptedRuns } from './interrupted.ts'

const manifest = (dependencies) => JSON.stringify({ dependencies })
const BEFORE = {
  'package.json': manifest({ original: '1', other: '1' }),
  'node_modules/original/index.js': 'old',
  'cordis.patch.yml': '- id: tool-say\n  name: original\n',
}

/** A home in which a switch from `original` to `say` was killed just before its boot. */
function killedRun() {
  const home = tempFolder()
  onTestFinished(() => home[Symbol.dispose]())
  const profile = join(home.path, 'profiles/web')
  writeFiles(profile, BEFORE)
  const intent = { profile: 'web', rows: [{ name: 'say', rowId: 'tool-say' }], rivals: ['original'] }
  const backup = Backup.take(home.path, intent)
  rmSync(join(profile, 'node_modules'), { recursive: true })
  writeFiles(profile, {
    'package.json': manifest({ say: 'file:x', other: '1' }),
    'node_modules/say/index.js': 'new',
    'dsh-kit-builds/say.tgz': '',
    'cordis.patch.yml': '- id: tool-say\n',
  })
  const read = (path) => readText(join(profile, path))
  return { home: home.path, profile, backup, read }
}

test.each([[[]], [['node_modules']], [['node_modules', 'dsh-kit-builds', 'package.json']]])(
  'a killed run is undone, also when an undo was killed after %j',
  (done) => {
    const { home, profile, backup, read } = killedRun()
    backup.restoreEntries(done)
    expect(undoInterruptedRuns(home)).toEqual([expect.stringMatching(/say was interrupted.*had before/)])
    expect(Object.keys(BEFORE).map(read)).toEqual(Object.values(BEFORE))
    expect([readdirSync(home), readdirSync(profile).length]).toEqual([['profiles'], 3])
  },
)

test('settings and files that the user has written since then stay', () => {
  const { home, profile, read } = killedRun()
  const mine = { 'cordis.patch.yml': '- id: tool-say\n  config: { a: 1 }\n', 'notes.txt': 'mine' }
  writeFiles(profile, mine)
  undoInterruptedRuns(home)
  expect([...Object.keys(mine), 'package.json'].map(read)).toEqual([...Object.values(mine), BEFORE['package.json']])
})

test('a profile whose plugins the user has changed since then is left alone', () => {
  const { home, profile, read } = killedRun()
  writeFiles(profile, { 'package.json': manifest({ say: 'file:x', other: '2' }) })
  expect(undoInterruptedRuns(home)).toEqual([expect.stringContaining('not undone')])
  expect([read('node_modules/say/index.js'), readdirSync(home)]).toEqual(['new', ['profiles']])
})

test('a backup that is not whole is never restored, and that of a running `use` is not touched', () => {
  const { home, backup, read } = killedRun()
  rmSync(join(backup.folder, 'record.json'))
  expect([undoInterruptedRuns(home), read('node_modules/say/index.js')]).toEqual([[], 'new'])
  writeFiles(home, { [`dsh-kit-backup-${process.ppid}-x/pending`]: '' })
  expect(() => undoInterruptedRuns(home)).toThrow('Run this again when it has ended')
})
