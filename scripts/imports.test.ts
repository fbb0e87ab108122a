// Holds the source to the table in docs/architecture.md, and to what package.json declares.
import { globSync, readFileSync } from 'node:fs'
import { join, posix, sep } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { KIT_ROOT } from '../generators/files.ts'
import { CLIENT_HOST_MODULES } from '../runtime/host/client-bundle.ts'

const textOf = (path) => readFileSync(join(KIT_ROOT, path), 'utf8')
const manifest = JSON.parse(textOf('package.json'))

const ONLY_FOR_TESTS = ['**/test', '**/*.test.ts', 'scripts/{bench,test-setup}', 'runtime/gate/cases']
const sources = globSync('{runtime,generators,scripts,packages}/**/*.{ts,tsx}', {
  cwd: KIT_ROOT,
  exclude: ['**/node_modules', '**/lib', ...ONLY_FOR_TESTS],
}).map((path) => path.replaceAll(sep, '/'))

const IMPORT = /^(?:import|export) (type )?(?:[^'=]* from )?'([^']+)'|(typeof )?\bimport\('([^']+)'\)/gm
const imports = sources.flatMap((from) =>
  [...textOf(from).matchAll(IMPORT)].map(([, type, named, typeOf, loaded]) => ({
    from,
    to: targetOf(from, named ?? loaded),
    isTypeOnly: Boolean(type ?? typeOf),
  })),
)
const isOurs = ({ to }) => /^(runtime|generators|scripts|packages|bin|templates)\//.test(to)
const ours = imports.filter(isOurs)
const libraries = imports.filter((edge) => !isOurs(edge) && !edge.to.startsWith('node:'))

/** A path from the root for our own files, and the package's name for a library. */
function targetOf(from, specifier) {
  if (specifier.startsWith('.')) return posix.join(posix.dirname(from), specifier)
  if (specifier.startsWith('@dsh-kit/runtime/')) return `${specifier.replace('@dsh-kit/', '')}/index.ts`
  return /^(@[^/]+\/)?[^/]+/.exec(specifier)[0]
}

const homeOf = (path) => path.split('/').slice(0, 2).join('/')

function strays(edges, place, isAllowed) {
  expect(sources.some((path) => path.startsWith(place))).toBe(true)
  return edges
    .filter((edge) => edge.from.startsWith(place) && !isAllowed(edge))
    .map(({ from, to }) => `${from} -> ${to}`)
}

/** One cycle, as the names along it, or undefined. */
function findCycle(edges) {
  const outgoing = Map.groupBy(edges, ({ from }) => from)
  const cleared = new Set()
  const visit = (name, trail) => {
    if (trail.includes(name)) return [...trail.slice(trail.indexOf(name)), name]
    if (cleared.has(name)) return undefined
    for (const { to } of outgoing.get(name) ?? []) {
      const cycle = visit(to, [...trail, name])
      if (cycle) return cycle
    }
    cleared.add(name)
  }
  return [...outgoing.keys()].map((name) => visit(name, [])).find(Boolean)
}

test.each([
  ['runtime/core/', ['runtime/core/']],
  ['runtime/host/', ['runtime/host/', 'runtime/core/']],
  ['runtime/', ['runtime/']],
  ['generators/', ['generators/', 'runtime/']],
  ['scripts/', ['scripts/', 'generators/', 'runtime/']],
])('%s imports only from %j', (place, allowed) => {
  expect(strays(ours, place, ({ to }) => allowed.some((other) => to.startsWith(other)))).toEqual([])
})

test('core and the engines know nothing of dsh', () => {
  const mayKnowDsh = ({ from }) => ['runtime/host', 'runtime/harness', 'runtime/testing'].includes(homeOf(from))
  const isOfDsh = ({ to }) => to.startsWith('@deepseek-ai/') || mayKnowDsh({ from: to })
  expect(strays(imports, 'runtime/', (edge) => mayKnowDsh(edge) || !isOfDsh(edge))).toEqual([])
})

test('an engine imports neither the dsh adapter nor the harness', () => {
  const knowsDsh = (path) => /^runtime\/(host|harness|testing)\//.test(path)
  expect(strays(ours, 'runtime/', ({ from, to }) => knowsDsh(from) || !knowsDsh(to))).toEqual([])
})

test('a package imports the runtime, and only a bundle other packages', () => {
  const isBundle = (path) => /^kind: bundle$/m.test(textOf(`${homeOf(path)}/tool.yml`))
  const isAllowed = ({ from, to }) =>
    to.startsWith('runtime/') || homeOf(to) === homeOf(from) || (to.startsWith('packages/') && isBundle(from))
  expect(strays(ours, 'packages/', isAllowed)).toEqual([])
})

test('production code imports nothing that is made for tests', () => {
  const isAllowed = ({ from, to }) =>
    homeOf(to) === 'runtime/testing' ? homeOf(from) === 'runtime/testing' : !/\.tsx?$/.test(to) || sources.includes(to)
  expect(strays(ours, '', isAllowed)).toEqual([])
})

test('no file loads itself through others', () => {
  const loop = [
    { from: 'a', to: 'b' },
    { from: 'b', to: 'a' },
  ]
  expect(findCycle(loop)).toEqual(['a', 'b', 'a'])
  expect(findCycle(ours.filter(({ isTypeOnly }) => !isTypeOnly))).toBeUndefined()
})

test('the folders of the runtime stand in one order, types included', () => {
  const between = ours.map(({ from, to }) => ({ from: homeOf(from), to: homeOf(to) }))
  expect(findCycle(between.filter(({ from, to }) => from.startsWith('runtime/') && from !== to))).toBeUndefined()
})

test("an author's workspace gets every library that the kit loads", () => {
  const installed = { ...manifest.dependencies, ...manifest.peerDependenciesMeta }
  expect(libraries.length).toBeGreaterThan(50)
  for (const place of ['generators/', 'scripts/']) {
    expect(strays(libraries, place, ({ to, isTypeOnly }) => isTypeOnly || to in installed)).toEqual([])
  }
  // Their compiler reads the runtime's source, so it needs the types too.
  const lacksTypes = (name) => `@types/${name}` in manifest.devDependencies
  const isProvided = (name) => name in installed || CLIENT_HOST_MODULES.includes(name)
  expect(strays(libraries, 'runtime/', ({ to }) => isProvided(to) && !lacksTypes(to))).toEqual([])
})

test('each host package that package.json names has its version in pnpm-workspace.yaml', () => {
  const hostPackages = (table) =>
    Object.fromEntries(Object.entries(table).filter(([name]) => name.startsWith('@deepseek-ai/')))
  const { dependencies } = parse(textOf('pnpm-workspace.yaml')).packageExtensions['dsh-kit']
  // Without an exact version, pnpm cannot add the kit to a workspace that lacks one of them.
  expect(hostPackages(manifest.peerDependencies)).toEqual(hostPackages(dependencies))
  expect(Object.keys(hostPackages(manifest.peerDependenciesMeta))).toEqual(Object.keys(hostPackages(dependencies)))
})
