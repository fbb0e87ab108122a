// The built browser half, in a stand-in for the page of dsh 0.2: its keyed slot and the three phases of a call.
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'

const react = { createElement: (_tag, _props, ...children) => children, useState: () => [true, () => {}] }

function openPage(...folders) {
  const entries = []
  const errors = []
  const slots = {
    inject: (_name, register) => register(),
    register({ name, key, priority = 0 }, component) {
      if (name !== 'tool.call.toolview') return
      if (entries.some((entry) => entry.key === key && entry.priority === priority)) throw new Error('occupied')
      entries.push({ key, priority, component })
    },
  }
  const load = ({ factory }) => factory((id) => ({ react })[id]).apply({ slots })
  for (const folder of folders) {
    const source = readFileSync(new URL(`../../../packages/${folder}/lib/client.js`, import.meta.url), 'utf8')
    runInNewContext(source, { window: { __ModuleLoader__: { load } }, console: { error: (text) => errors.push(text) } })
  }
  const linesOf = (toolName, phase, block) => {
    const { component } = entries.find(({ key }) => key === toolName)
    return component({ toolName, phase, block }).flat(Infinity).filter(Boolean)
  }
  return { entries, errors, linesOf }
}

const result = (more) => ({ kind: 'tool-result', content: [{ type: 'text', text: 'First\nSecond' }], ...more })

test('the bundle and its members each bring their cards, and do not clash', () => {
  const { entries, errors } = openPage('git', 'git-diff', 'git-show')
  expect(entries.map(({ key }) => key)).toEqual(['git_diff', 'git_show', 'git_diff', 'git_show'])
  expect(errors).toEqual([])
})

test('a call shows as waiting, and then as its diff', () => {
  const { linesOf } = openPage('git')
  for (const phase of ['preparing', 'start'])
    expect(linesOf('git_diff', phase, { name: 'git_diff' })).toEqual(['git_diff · …'])
  const diffs = [
    { path: 'a.txt', oldText: 'one\n', newText: 'two\n\n' },
    { path: 'a.txt', oldText: null, newText: 'end\n' },
  ]
  expect(linesOf('git_diff', 'result', result({ meta: { title: '1 file', diffs } }))).toEqual([
    'git_diff · 1 file',
    'a.txt',
    '- one',
    '+ two\n+ ',
    '⋯',
    '+ end',
  ])
})

test.each([
  ['a failure', { isError: true }],
  ['a result with no patch', { meta: { title: '1 file', diffs: [] } }],
  ['a damaged card', { meta: { title: '1 file', diffs: [null, { path: 1 }] } }],
])('%s shows as its text', (_name, more) => {
  expect(openPage('git').linesOf('git_show', 'result', result(more))).toEqual(['git_show · First', 'First\nSecond'])
})
