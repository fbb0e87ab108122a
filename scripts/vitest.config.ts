import { existsSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Plugin, TestProjectInlineConfiguration, ViteUserConfig } from 'vitest/config'
import type { InstalledHost } from './hosts/install.ts'
import type { TestPlan } from './hosts/vitest.ts'

/** Without a plan, tests run on the workspace's own dsh alone. */
const plan: TestPlan = JSON.parse(process.env.DSH_KIT_TESTS ?? '{ "hosts": [] }')

const TEST_FILES = '**/*.{test,spec}.?(c|m)[jt]s?(x)'

/** Later hosts repeat the tests that call a tool through `Pipeline`. Only the first host has a dsh to start. */
const ON_LATER_HOSTS = [
  `packages/${TEST_FILES}`,
  'runtime/{command,core,harness,host,http,gate/hook,git/test}/**/*.test.ts',
  'runtime/sandbox/test/{contract,fetch,fs,walls}.test.ts',
  'generators/kinds/{command,http,json/tool,openapi/calls}.test.ts',
  'scripts/hosts/*.test.ts',
]
const IGNORED = ['**/node_modules/**', '.*/**']

const settings = {
  exclude: IGNORED,
  maxWorkers: '100%',
  // A git tool that writes leaves a snapshot, which does not belong in the user's own DSH home.
  env: { DSH_HOME: join(tmpdir(), `dsh-kit-test-home-${userInfo().username}`) },
  // Generous, because many tests start the real dsh. No test measures speed.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // So that an unpacked tarball gets each host's packages too.
  server: { deps: { inline: [/dsh-kit\/unpacked\//] } },
}

function projectFor({ name, folder }: InstalledHost): TestProjectInlineConfiguration {
  const test = {
    ...(plan.extends ? { server: settings.server, env: settings.env } : settings),
    name,
    provide: { host: name },
  }
  if (folder) Object.assign(test, { include: ON_LATER_HOSTS, exclude: [...IGNORED, '**/*.e2e.test.*'] })
  if (plan.only) Object.assign(test, { dir: `packages/${plan.only}`, include: [TEST_FILES] })
  return {
    extends: plan.extends ?? false,
    plugins: [folder ? hostPackages(folder) : undefined, plan.unpacked && unpackedPlugins(plan.unpacked)],
    test,
  }
}

/** Gives the pipeline and the plugins this host's packages. One that it lacks is still the workspace's. */
function hostPackages(folder: string): Plugin {
  return {
    // vitest keys its cache of resolved imports by the plugins' names.
    name: `dsh-kit:host-packages:${folder}`,
    enforce: 'pre',
    resolveId(source) {
      const name = /^@deepseek-ai\/[^/]+/.exec(source)?.[0]
      if (name && existsSync(join(folder, 'node_modules', name)))
        return this.resolve(source, join(folder, 'package.json'))
    },
  }
}

function unpackedPlugins(folders: Readonly<Record<string, string>>): Plugin {
  return {
    name: `dsh-kit:unpacked-plugins:${Object.values(folders)}`,
    enforce: 'pre',
    resolveId(source, importer = '') {
      const unpacked = source === '../lib/index.js' && folders[resolve(dirname(importer), '..')]
      if (unpacked) return this.resolve(join(unpacked, 'lib/index.js'))
    },
  }
}

export default {
  test: { ...settings, ...(plan.hosts.length > 0 && { projects: plan.hosts.map(projectFor) }) },
} satisfies ViteUserConfig
