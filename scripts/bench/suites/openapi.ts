// The importer on real documents, which are other people's and so not in this repository.
import { ok } from 'node:assert'
import { readFileSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { assertObjectJsonSchema } from '@deepseek-ai/dsh-tools'
import { x } from 'tinyexec'
import { parsePackage } from '../../../generators/package.ts'
import { shownParameters } from '../../../runtime/core/shown-schema.ts'
import type { Catalog } from '../../../runtime/openapi/catalog.ts'
import { Dsh, tempFolder } from '../../../runtime/testing/index.ts'
import { packPackage } from '../../build/pack.ts'
import { type ScratchWorkspace, scratchWorkspace } from '../../scratch-workspace.ts'
import { compare } from '../measure.ts'

const PARTS = ['schemas', 'requests', 'search', 'speed', 'boot']
const { OPENAPI_DOCUMENTS: given, OPENAPI_PARTS: parts = PARTS.join() } = process.env
if (!given) {
  console.error(
    `The openapi suite was not run. Set OPENAPI_DOCUMENTS to a folder of documents, and OPENAPI_PARTS to run only some of: ${PARTS.join()}.`,
  )
  process.exit(0)
}
const folder = resolve(process.env.INIT_CWD ?? '.', given)
const documents = readdirSync(folder).filter((file) => /\.(json|ya?ml)$/.test(file))
const { peerFile } = await import('./openapi/peers.ts')

const row = (
  name: string,
  ours: string,
  beside: string,
  theirs: string,
  ratio: number | '',
  target: string,
  isMet: boolean,
): void =>
  console.log(
    `| ${[name, ours, beside, theirs, ratio && Number(ratio.toPrecision(3)), isMet ? target : `${target}, **missed**`, ''].join(' | ')} |`,
  )
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

using scratch = scratchWorkspace()
const catalogs = new Map<string, Catalog>()
const schemas = new Map<string, object[]>()
for (const document of documents) {
  const spec = JSON.stringify({
    formatVersion: 1,
    kind: 'openapi',
    name: 'api',
    description: 'An API.',
    document,
    mode: 'tools',
  })
  const { tools, files } = await parsePackage(scratch, 'api', spec, [], {
    [document]: readFileSync(join(folder, document), 'utf8'),
  })
  const { text } = files.find(({ path }) => path === 'src/catalog.json')!.data as { text: string }
  catalogs.set(document, JSON.parse(text) as Catalog)
  schemas.set(
    document,
    tools.map(({ inputSchema }) => shownParameters(inputSchema!)),
  )
}
const operationCount = sum([...schemas.values()].map(({ length }) => length))

if (parts.includes('schemas')) {
  for (const schema of [...schemas.values()].flat()) assertObjectJsonSchema(schema)
  const sizeOf = (some: readonly object[]): number =>
    sum(some.map((schema) => Buffer.byteLength(JSON.stringify(schema))))
  let [ours, theirs, read] = [0, 0, 0]
  for (const document of documents) {
    // In a process of its own, where what it logs stays, and with no remote reference fetched.
    const script = `import { getToolsFromOpenApi } from 'openapi-mcp-generator'
      import parser from '@apidevtools/swagger-parser'
      const tools = await getToolsFromOpenApi(await parser.dereference(process.argv[1], { resolve: { external: false } }))
      console.log(tools.reduce((bytes, tool) => bytes + Buffer.byteLength(JSON.stringify(tool.inputSchema)), 0))`
    const { exitCode, stdout } = await x(
      process.execPath,
      ['--input-type=module', '-e', script, join(folder, document)],
      { nodeOptions: { cwd: peerFile('..') } },
    )
    if (exitCode !== 0) continue
    read++
    theirs += Number(stdout.trim().split('\n').at(-1))
    ours += sizeOf(schemas.get(document)!)
  }
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`
  const name = `OpenAPI schemas: all ${operationCount} of ${documents.length} documents pass dsh's check; bytes in the ${read} that both read`
  row(name, megabytes(ours), 'openapi-mcp-generator', megabytes(theirs), ours / theirs, '≤ 0.2', ours / theirs <= 0.2)
}

if (parts.includes('requests')) {
  const { tallyRequests } = await import('./openapi/requests.ts')
  const tallies = []
  for (const [document, catalog] of catalogs) {
    const tally = await tallyRequests(join(folder, document), catalog)
    for (const other of tally.others) console.error(`${document}: ${other}`)
    tallies.push(tally)
  }
  const [equal, accepted] = [sum(tallies.map((tally) => tally.equal)), sum(tallies.map((tally) => tally.accepted))]
  const share = (equal + accepted) / operationCount
  row(
    'OpenAPI requests',
    `${equal} equal, and ${accepted} more that Prism accepts`,
    'swagger-client',
    String(operationCount),
    share,
    '≥ 0.99',
    share >= 0.99,
  )
}

if (parts.includes('search')) {
  const outcomes = (await import('./openapi/search.ts')).searchOutcomes(catalogs)
  for (const [wasTunedOn, some] of Map.groupBy(outcomes, (outcome) => outcome.wasTunedOn)) {
    for (const { request } of some.filter(({ isFound }) => !isFound)) console.error(`Not found: ${request}`)
    const found = some.filter(({ isFound }) => isFound).length
    const name = `OpenAPI search, first five; model-labelled requests that it was ${wasTunedOn ? '' : 'not '}adjusted on`
    row(name, String(found), 'all', String(some.length), found / some.length, '≥ 0.9', found / some.length >= 0.9)
  }
}

async function importInto(workspace: ScratchWorkspace, document: string): Promise<void> {
  const { exitCode, stderr } = await workspace.kit(
    'generate',
    'openapi',
    join(folder, document),
    '--name',
    'api',
    '--yes',
    '--no-install',
  )
  ok(exitCode === 0, stderr)
}

for (const document of parts.includes('speed') ? documents.filter((file) => /twilio|openai/.test(file)) : []) {
  await compare({
    name: `generate openapi, ${document}`,
    beside: 'openapi-mcp-generator',
    async ours() {
      using workspace = scratchWorkspace()
      await importInto(workspace, document)
    },
    async theirs() {
      using output = tempFolder()
      const args = [
        peerFile('openapi-mcp-generator/bin/openapi-mcp-generator.js'),
        '-i',
        join(folder, document),
        '-o',
        output.path,
        '--force',
      ]
      await x(process.execPath, args, { throwOnError: true })
    },
    target: { ratio: 0.5 },
    rounds: 7,
    external: true,
  })
}

const github = documents.find((file) => file.includes('github'))
if (parts.includes('boot') && github) {
  await importInto(scratch, github)
  await using equipped = await Dsh.create()
  await using bare = await Dsh.create()
  await equipped.install([await packPackage('api', scratch)])
  const offered =
    (await equipped.run([])).first?.tools?.map((tool) => tool.function).filter(({ name }) => name.startsWith('api_')) ??
    []
  ok(offered.length === 3)
  const bytes = Buffer.byteLength(JSON.stringify(offered))
  row('OpenAPI search mode, the three definitions', `${bytes} B`, '', '', '', '≤ 2 kB', bytes < 2000)
  await compare({
    name: `dsh boot and one model step, with GitHub's ${catalogs.get(github)?.operations.length} operations`,
    beside: 'bare dsh',
    ours: () => equipped.run([]),
    theirs: () => bare.run([]),
    target: { ratio: 1.05 },
    rounds: 21,
    external: true,
  })
}
