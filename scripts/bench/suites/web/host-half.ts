// What the custom-tool plugin costs dsh while a page is open, measured as CPU time in dsh's own pipeline.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { KIT_ROOT } from '../../../../generators/files.ts'
import { Store } from '../../../../runtime/store/index.ts'
import { Pipeline, tempFolder } from '../../../../runtime/testing/index.ts'
import { Timed, compare } from '../../measure.ts'
import { storeTools } from '../boot/equipped.ts'

type Handler = (endpoint: string, payload: object) => Promise<{ value: { result: { stamp: string } | null } }>

async function cpuOf(work: () => Promise<unknown>): Promise<Timed> {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return new Timed((user + system) / 1000)
}

async function loaded(stack: AsyncDisposableStack, workspaceCount: number, toolsInEach: number) {
  const [home, root] = [stack.use(tempFolder()).path, stack.use(tempFolder()).path]
  const workspaces = Array.from({ length: workspaceCount }, (_, index) => join(root, `w${index}`))
  const store = await Store.open(home)
  for (const workspace of workspaces) {
    mkdirSync(workspace)
    await storeTools(store, workspace, toolsInEach)
  }
  const pipeline = stack.use(await Pipeline.start())
  const channel = Promise.withResolvers<Handler>()
  pipeline.ctx.provide('webServer', { register: () => () => {} })
  pipeline.ctx.provide('connection', { rpc: { handle: (_path: string, handler: Handler) => channel.resolve(handler) } })
  const plugin = await import(pathToFileURL(join(KIT_ROOT, 'packages/custom-tool/lib/index.js')).href)
  await pipeline.load(plugin, { dshHome: home })
  const ask = await channel.promise
  return { pipeline, workspaces, list: async (stamp?: string) => (await ask('list', { stamp })).value.result }
}

/** The plugin must be built. */
export async function compareHostHalf(): Promise<void> {
  await using stack = new AsyncDisposableStack()
  const { list } = await loaded(stack, 100, 10)
  const stamp = (await list())?.stamp
  await compare({
    name: "The page's poll of an unchanged store, 1,000 tools in 100 workspaces (CPU)",
    beside: 'listing them',
    ours: () => cpuOf(() => list(stamp)),
    theirs: () => cpuOf(() => list()),
    target: { ms: 5 },
  })

  // The pipeline keeps one agent for each spelling of a path.
  async function chatOpener(openChats: number): Promise<() => Promise<Timed>> {
    const { pipeline, workspaces } = await loaded(stack, 1, 100)
    let opened = 0
    const open = (): Promise<unknown> => pipeline.agent(`${workspaces[0]}${'/.'.repeat(opened++)}`)
    while (opened < openChats) await open()
    return () => cpuOf(() => open().then(() => new Promise(setImmediate)))
  }
  await compare({
    name: 'A new chat with 100 workspace tools, when 50 chats are open (CPU)',
    beside: 'the first chats',
    ours: await chatOpener(50),
    theirs: await chatOpener(0),
    target: { ratio: 1.5 },
  })
}
