import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { styleText } from 'node:util'
import { KIT_ROOT } from '../generators/files.ts'
import { parseFlags } from '../generators/flags.ts'
import { KitError } from '../generators/kit-error.ts'
import { runVisibly } from '../generators/programs.ts'
import { shellWord } from '../runtime/core/shell-word.ts'
import { Dsh } from '../runtime/harness/dsh.ts'
import { demoApi } from './demo-api.ts'
import { DEMO_CALL, makeCustomTool } from './demo-custom-tool.ts'
import { KIT_BIN, type ScratchWorkspace, scratchWorkspace } from './scratch-workspace.ts'

export async function main(args: string[]): Promise<void> {
  parseFlags(args, 'pnpm demo', {}, 0)
  using workspace = scratchWorkspace({ 'README.md': readFileSync(join(KIT_ROOT, 'README.md')) })
  const example = join(KIT_ROOT, 'examples/outline')

  heading('Scaffold a tool, in a throw-away workspace')
  await show(workspace, 'generate', 'tool', 'outline', '--param', 'path:string', '--yes', '--no-install')

  heading('Put in the spec and the handler from examples/outline')
  cpSync(example, join(workspace.root, 'packages/outline'), { recursive: true })
  console.log(readFileSync(join(example, 'tool.yml'), 'utf8'))

  heading('Bring the package in step with the spec')
  await show(workspace, 'generate', 'sync')

  heading("Run the spec's examples as tests")
  await show(workspace, 'test')

  heading("Have the real dsh call it on this kit's README")
  await show(workspace, 'try', 'outline', '{"path":"README.md"}')

  heading('Import an API from the OpenAPI document of a local server')
  await using api = await demoApi()
  await show(workspace, 'generate', 'openapi', `${api.url}/openapi.json`, '--name', 'library', '--yes', '--no-install')

  heading('Have the real dsh call one of its operations, and narrow the answer')
  await show(workspace, 'try', 'library', '{"author":"Lu Xun","select":"[*].title"}', '--tool', 'library_list_books')

  heading('Have the scripted model make a custom tool in the real dsh, and call it')
  await using dsh = await Dsh.create()
  await makeCustomTool(dsh)

  heading('Eject that tool into a package, with the call as its example')
  const call = JSON.stringify(DEMO_CALL.arguments)
  const from = ['--dsh-home', dsh.home, '--workspace', dsh.workspace]
  await show(workspace, 'generate', 'eject', DEMO_CALL.name, ...from, '--example', call, '--yes', '--no-install')

  heading('Build it, install it into an empty home, and make the same call')
  await show(workspace, 'try', 'tag-word', call)

  console.log('\nDone. To make your own: pnpm generate')
}

function heading(text: string): void {
  console.log(`\n${styleText('bold', `== ${text}`)}`)
}

async function show({ root }: ScratchWorkspace, ...args: string[]): Promise<void> {
  console.log(styleText('cyan', `$ pnpm ${args.map(shellWord).join(' ')}`))
  if ((await runVisibly(KIT_BIN, args, root, { INIT_CWD: root })) !== 0)
    throw new KitError('The demo stopped at the error above.')
}
