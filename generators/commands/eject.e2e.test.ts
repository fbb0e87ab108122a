import { expect, test } from 'vitest'
import { Store, parseRecord } from '../../runtime/store/index.ts'
import { Dsh, loopbackServer } from '../../runtime/testing/index.ts'
import { packPackage } from '../../scripts/build/pack.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'

const parameters = { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] }

const TOOLS = [
  {
    name: 'tag_word',
    scope: 'global',
    code: `if (!args.word) {
  console.log('got', args)
  throw new RangeError('The word is empty.')
}
const refusal = await fetch('file:///').catch((error) => error.message)
return { tag: \`<\${args.word}>\`, price: (1234.5).toLocaleString('de-DE'), env, fs: typeof fs, refusal }`,
  },
  {
    name: 'count_word',
    scope: 'workspace',
    code: `const count = (await fs.readFile('notes.txt')).split(args.word).length - 1
await fs.writeFile('out/count.txt', String(count))
return [count, await fs.list('out')]`,
  },
]

const CALLS = [
  { name: 'tag_word', arguments: { word: '汉 {{x}}' } },
  { name: 'tag_word', arguments: { word: '' } },
  { name: 'tag_word', arguments: { word: 1 } },
  { name: 'count_word', arguments: { word: 'to' } },
]

test('tools that the model made give the same answers as packages in another home, and supersede the stored ones', async () => {
  const files = { 'notes.txt': 'to be or not to be' }
  await using first = await Dsh.create({ files })
  await first.install([await packPackage('custom-tool')])
  const creations = TOOLS.map((tool) => ({
    name: 'custom_tool_create',
    arguments: { ...tool, description: 'A test tool.', parameters },
  }))
  const stored = (await first.run([...creations, ...CALLS])).results.slice(TOOLS.length)
  expect(stored).toEqual([
    expect.stringMatching(/"tag":"<汉 {{x}}>","price":"1.234,5".*"fs":"undefined".*only http and https/),
    expect.stringContaining("The word is empty. (line 3)\nConsole output:\ngot { word: '' }"),
    expect.stringContaining('invalid arguments'),
    '[2,[{"name":"count.txt","type":"file"}]]',
  ])

  using workspace = scratchWorkspace()
  const tarballs = []
  for (const { name } of TOOLS) {
    const flags = ['--dsh-home', first.home, '--workspace', first.workspace, '--yes', '--no-install']
    expect(await workspace.kit('generate', 'eject', name, ...flags)).toMatchObject({ exitCode: 0, stderr: '' })
    tarballs.push(await packPackage(name.replace('_', '-'), workspace))
  }

  await using second = await Dsh.create({ files })
  await second.install(tarballs)
  expect(await second.run(CALLS)).toMatchObject({ results: stored, stderr: '' })

  await first.install(tarballs)
  const { results } = await first.run([{ name: 'custom_tools_list', arguments: {} }, ...CALLS])
  expect(results[0].match(/superseded/g)).toHaveLength(2)
  expect(results.slice(1)).toEqual(stored)
})

test("an ejected tool sends its user's own key, and only to its hosts", async () => {
  const seen = []
  const listener = (request, response) => response.end(String(seen.push(request.headers.authorization)))
  await using bound = await loopbackServer(listener)
  await using other = await loopbackServer(listener)
  await using dsh = await Dsh.create()
  const code = 'return (await fetch(args.word, { headers: { authorization: `Bearer ${env.MAPS_KEY}` } })).text()'
  const tool = {
    name: 'ask_maps',
    description: 'Asks.',
    parameters,
    code,
    credentials: ['MAPS_KEY'],
    hosts: [bound.host],
  }
  const store = await Store.open(dsh.home)
  store.global.put(parseRecord(tool).tool)

  using workspace = scratchWorkspace()
  const ejected = await workspace.kit('generate', 'eject', tool.name, '--dsh-home', dsh.home, '--yes', '--no-install')
  expect(ejected).toMatchObject({ exitCode: 0, stderr: '' })
  await dsh.install([await packPackage('ask-maps', workspace)])
  dsh.patch([{ id: 'scratch-ask-maps', config: { allowHosts: [bound.host, other.host] } }])
  const calls = [bound, other].map(({ url }) => ({ name: tool.name, arguments: { word: url } }))
  const { results } = await dsh.run(calls, { MAPS_KEY: 'made-up-key' })
  expect(results).toEqual(['1', expect.stringContaining(`may be sent only to ${bound.host}`)])
  expect(seen).toEqual(['Bearer made-up-key'])
})
