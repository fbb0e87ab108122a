import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { KIT_ROOT } from '../generators/files.ts'

const sources = globSync('{runtime,generators,packages}/**/*.{ts,tsx}', {
  cwd: KIT_ROOT,
  exclude: ['**/node_modules', '**/lib', '**/test', '**/*.test.ts'],
})
const imports = sources.flatMap((from) =>
  [
    ...readFileSync(join(KIT_ROOT, from), 'utf8').matchAll(
      /(?:from |import\(?)\s*'(\.[^']*|@dsh-kit\/[^']*|dsh-kit[^']*)'/g,
    ),
  ].map(([, specifier]) => ({
    from,
    to: specifier.startsWith('.') ? join(dirname(from), specifier) : specifier.replace('@dsh-kit/runtime', 'runtime'),
  })),
)
const homeOf = (path) => path.split('/').slice(0, 2).join('/')
const isBundle = (path) => /^kind: bundle$/m.test(readFileSync(join(KIT_ROOT, homeOf(path), 'tool.yml'), 'utf8'))
const strays = (from, isAllowed) => {
  const own = imports.filter((edge) => edge.from.startsWith(from))
  expect(own).not.toEqual([])
  return own.filter((edge) => !isAllowed(edge))
}

test('the runtime imports only itself, and runtime/host is at the bottom', () => {
  expect(strays('runtime/', ({ to }) => to.startsWith('runtime/'))).toEqual([])
  expect(strays('runtime/host/', ({ to }) => /^runtime\/(host|core)/.test(to))).toEqual([])
})

test('a package imports the runtime, and only a bundle other packages', () => {
  const isAllowed = ({ from, to }) =>
    to.startsWith('runtime/') || homeOf(to) === homeOf(from) || (to.startsWith('packages/') && isBundle(from))
  expect(strays('packages/', isAllowed)).toEqual([])
})

test('the generators import the runtime, and neither packages nor scripts', () => {
  expect(strays('generators/', ({ to }) => /^(generators|runtime)\//.test(to))).toEqual([])
})
