import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../runtime/testing/index.ts'
import { adoptedPatch, findRivals } from './rivals.ts'

const ROWS = [{ name: '@new/git', rowId: 'tool-git' }]

test.each([
  ['', undefined],
  ['- id: tool-git\n  name: "@new/git"\n- id: other\n  name: old\n', undefined],
  [
    '\uFEFF- id: tool-git\r\n  name: old\r\n  config:\r\n    a: !!js process.env.A # mine\r\n',
    '- id: tool-git\r\n  config:\r\n    a: !!js process.env.A # mine\r\n',
  ],
  [
    '- insert:\n    - id: tool-git\n      name: ./old.js\n      config: { a: 1 }\n',
    '- id: tool-git\n  config: { a: 1 }\n',
  ],
  [
    '- insert:\n    - { id: tool-git, name: old }\n    - { id: other, name: x }\n',
    '- insert:\n    - { id: other, name: x }\n- { id: tool-git }\n',
  ],
])('the patch %j is made to reach the new package', (text, expected) => {
  using folder = tempFolder({ 'patch.yml': text })
  expect(adoptedPatch(join(folder.path, 'patch.yml'), ROWS)).toBe(expected)
})

test('a row that the user inserted by hand is a rival too', () => {
  using home = tempFolder({
    'cordis.patch.yml': '- insert: [{ id: tool-git, name: ./old.js }, { id: other, name: x }]',
  })
  expect(findRivals(home.path, join(home.path, 'profiles/web'), ROWS)).toEqual([
    { name: './old.js', replacedBy: ROWS[0], isInstalled: false },
  ])
})
