// The programs that the importer is compared with. They are large, so only this suite installs them.
import { existsSync, realpathSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { KIT_ROOT, jsonText } from '../../../../generators/files.ts'
import { run } from '../../../../generators/programs.ts'
import { writeFiles } from '../../../../runtime/harness/folder.ts'

const dependencies = { 'openapi-mcp-generator': '4.0.1', 'swagger-client': '3.39.0', '@stoplight/prism-cli': '~5.15.0' }
const folder = join(realpathSync(join(KIT_ROOT, 'node_modules')), '.cache/dsh-kit/openapi-peers')

if (!existsSync(join(folder, 'installed'))) {
  const settings = { nodeLinker: 'hoisted', ignoreScripts: true, updateNotifier: false }
  writeFiles(folder, {
    'package.json': jsonText({ private: true, dependencies }),
    'pnpm-workspace.yaml': jsonText(settings),
  })
  await run('pnpm', ['install', '--prefer-offline', '--no-frozen-lockfile'], folder, {
    remedy: 'Check the connection to your registry.',
  })
  writeFileSync(join(folder, 'installed'), '')
}

export const requirePeer: NodeJS.Require = createRequire(join(folder, 'package.json'))

export function peerFile(path: string): string {
  return join(folder, 'node_modules', path)
}
