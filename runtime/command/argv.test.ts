import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { valuesOf } from '../recipe/index.ts'
import { argumentsOf } from './argv.ts'

const argv = (run, args, fixed = []) => argumentsOf(['program', ...run], valuesOf(args, { level: 3 }), fixed)

test.each([
  [['{a}', '--b={b}'], { a: 'x y; $(z)', b: '-1' }, ['x y; $(z)', '--b=-1']],
  [['{a}', '--b={b}', ['-n', '{n}'], 'end'], {}, ['end']],
  [[['-n', '{n}'], '{a}'], { n: 0, a: '' }, ['-n', '0', '']],
  [['{on?-v}', '{off?-q}', '{unset?-x}', '--colour={off}'], { on: true, off: false }, ['-v', '--colour=false']],
  [[['{on?--depth}', '1']], { on: true }, ['--depth', '1']],
  [
    [['-e', '{list}'], '--', '{none}', '{files}'],
    { list: ['a', 'b'], none: [], files: ['-x', 2] },
    ['-e', 'a', '-e', 'b', '--', '-x', '2'],
  ],
  [
    ['{}', '{print $1}', '{{end}}', '@\\{u}', '{a}'],
    { a: '{a} $&' },
    ['{}', '{print $1}', '{{end}}', '@{u}', '{a} $&'],
  ],
  [['-O{config.level}'], { 'config.level': 9 }, ['-O3']],
])('%j with %j', (run, args, expected) => {
  expect(argv(run, args)).toEqual(expected)
})

test.each([
  [['{a}'], { a: '--output=x' }],
  [['{a}'], { a: -5 }],
  [['{a}{b}'], { a: '', b: '-r' }],
  [['{list}'], { list: ['fine', '-r'] }],
  [['{a}', '{b}'], { a: '--', b: '-r' }],
  [[['{on?-k}', '--'], '{a}'], { a: '-r' }],
  [['-{n}'], { n: -1 }],
  [['-o{a}', 'next'], { a: '' }],
  [['--', '{a}'], { a: 'nul\0' }],
])('%j refuses %j', (run, args) => {
  expect(() => argv(run, args)).toThrow(/^"\w+" /)
})

test('a choice that the author listed may be an option', () => {
  expect(argv(['{mode}'], { mode: '-l' }, ['mode'])).toEqual(['-l'])
})

test('any value is refused, or stays one argument that is no option', async () => {
  const value = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom('-', ' ', '{a}', '\\', '$&', 'x') }),
  )
  const property = fc.property(value, (a) => {
    if (a.includes('\0')) return
    expect(argv(['--key={a}', '--', '{a}'], { a })).toEqual([`--key=${a}`, '--', a])
    if (a.startsWith('-')) expect(() => argv(['{a}'], { a })).toThrow('option')
    else expect(argv(['{a}'], { a })).toEqual([a])
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})
