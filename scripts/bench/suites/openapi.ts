// The importer on real documents, which are other people's and so not in this repository.
import { ok } from 'node:assert'
import { readFileSync, readdirSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { assertObjectJsonSchema } from '@deepseek-ai/dsh-tools'
import { x } from 'tinyexec'
import { KIT_ROOT } from '../../../generators/files.ts'
import { parsePackage } from '../../../generators/package.ts'
import { run } from '../../../generators/programs.ts'
import { objectSchemaOf } from '../../../runtime/core/json-schema.ts'
import { shownParameters } from '../../../runtime/core/shown-schema.ts'
import type { Catalog } from '../../../runtime/openapi/catalog.ts'
import { Dsh, tempFolder } from '../../../runtime/testing/index.ts'
import { packPackage } from '../../build/pack.ts'
import { KIT_BIN, scratchWorkspace } from '../../scratch-workspace.ts'
import { Timed, compare } from '../measure.ts'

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

function row(cells: readonly string[], ratio: number | '', target: string, isMet: boolean): void {
  const verdict = isMet ? target : `${target}, **missed**`
  console.log(`| ${[...cells, ratio && Number(ratio.toPrecision(3)), verdict, ''].join(' | ')} |`)
}

function shareRow(name: string, ours: string, beside: string, part: number, whole: number, least: number): void {
  row([name, ours, beside, String(whole)], part / whole, `≥ ${least}`, part / whole >= least)
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

using scratch = scratchWorkspace()

/** With no mode, it is the default for the document's size. */
async function imported(document: string, mode?: string): Promise<{ catalog: Catalog; schemas: object[] }> {
  const spec = JSON.stringify({
    formatVersion: 1,
    kind: 'openapi',
    name: 'api',
    description: 'An API.',
    document,
    mode,
  })
  const newFiles = { [document]: readFileSync(join(folder, document), 'utf8') }
  const { tools, files } = await parsePackage(scratch, 'api', spec, [], newFiles)
  const { text } = files.find(({ path }) => path === 'src/catalog.json')!.data as { text: string }
  const schemas = tools.map(({ inputSchema, parameters }) => shownParameters(inputSchema ?? objectSchemaOf(parameters)))
  return { catalog: JSON.parse(text) as Catalog, schemas }
}

const catalogs = new Map<string, Catalog>()
for (const document of documents) catalogs.set(document, (await imported(document)).catalog)
const operationCount = sum([...catalogs.values()].map(({ operations }) => operations.length))

/** Undefined where it fails. It runs in a process of its own, where what it logs stays, and fetches no remote reference. */
async function peerSchemaBytes(document: string): Promise<number | undefined> {
  const script = `import { getToolsFromOpenApi } from 'openapi-mcp-generator'
    import parser from '@apidevtools/swagger-parser'
    const tools = await getToolsFromOpenApi(await parser.dereference(process.argv[1], { resolve: { external: false } }))
    console.log(tools.reduce((bytes, tool) => bytes + Buffer.byteLength(JSON.stringify(tool.inputSchema)), 0))`
  const args = ['--input-type=module', '-e', script, join(folder, document)]
  const { exitCode, stdout } = await x(process.execPath, args, { nodeOptions: { cwd: peerFile('..') } })
  return exitCode === 0 ? Number(stdout.trim().split('\n').at(-1)) : undefined
}

if (parts.includes('schemas')) {
  const sizeOf = (schemas: readonly object[], replacer?: (key: string, value: unknown) => unknown): number =>
    sum(schemas.map((schema) => Buffer.byteLength(JSON.stringify(schema, replacer))))
  const noWords = (key: string, value: unknown): unknown =>
    key === 'description' && typeof value === 'string' ? undefined : value
  const total = { documents: 0, theirs: 0, each: 0, wordless: 0, byDefault: 0 }
  for (const document of documents) {
    const { schemas } = await imported(document, 'tools')
    for (const schema of schemas) assertObjectJsonSchema(schema)
    const theirs = await peerSchemaBytes(document)
    if (theirs === undefined) continue
    total.documents++
    total.theirs += theirs
    total.each += sizeOf(schemas)
    total.wordless += sizeOf(schemas, noWords)
    total.byDefault += sizeOf((await imported(document)).schemas)
  }
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`
  const sizeRow = (name: string, ours: number, most?: number): void => {
    const cells = [name, megabytes(ours), 'openapi-mcp-generator', megabytes(total.theirs)]
    row(cells, ours / total.theirs, most ? `≤ ${most}` : '', ours / total.theirs <= (most ?? Infinity))
  }
  const checked = `all ${operationCount} of ${documents.length} documents pass dsh's check`
  sizeRow(
    `OpenAPI schemas, a tool for each operation: ${checked}; bytes in the ${total.documents} that both read`,
    total.each,
    0.2,
  )
  sizeRow('OpenAPI schemas, the same if they had no descriptions', total.wordless)
  sizeRow("OpenAPI schemas in each document's default mode, which is search above 30 operations", total.byDefault)
}

if (parts.includes('requests')) {
  const { requestOutcomes } = await import('./openapi/requests.ts')
  const count = { equal: 0, accepted: 0, refused: 0, unjudged: 0 }
  for (const [document, catalog] of catalogs) {
    for (const { route, verdict, refusal } of await requestOutcomes(join(folder, document), catalog)) {
      count[verdict]++
      if (refusal !== undefined) console.error(`${document}: ${route}, ${verdict}: ${refusal}`)
    }
  }
  const good = count.equal + count.accepted
  const ours = `${count.equal} equal, and ${count.accepted} more that Prism accepts`
  shareRow('OpenAPI requests', ours, 'swagger-client', good, operationCount, 0.99)
  const name = "OpenAPI requests, but for those where Prism refuses swagger-client's too"
  shareRow(name, String(good), 'swagger-client', good, good + count.refused, 0.99)
}

if (parts.includes('search')) {
  const outcomes = (await import('./openapi/search.ts')).searchOutcomes(catalogs)
  for (const [wasTunedOn, some] of Map.groupBy(outcomes, (outcome) => outcome.wasTunedOn)) {
    for (const { request } of some.filter(({ isFound }) => !isFound)) console.error(`Not found: ${request}`)
    const found = some.filter(({ isFound }) => isFound).length
    const name = `OpenAPI search, first five; model-labelled requests that it was ${wasTunedOn ? '' : 'not '}adjusted on`
    shareRow(name, String(found), 'all', found, some.length, 0.9)
  }
}

function importArguments(document: string): string[] {
  return ['generate', 'openapi', join(folder, document), '--name', 'api', '--yes', '--no-install']
}

/** The kit as authors have it: packed, and installed by `init`. A checkout runs its TypeScript, which starts more slowly. */
async function authorsWorkspace(root: string): Promise<(document: string) => Promise<Timed>> {
  await run(process.execPath, [KIT_BIN, 'init', root, '--scope', 'bench', '--yes'], KIT_ROOT)
  const kit = join(root, 'node_modules/dsh-kit/bin/dsh-kit.js')
  return async (document) => {
    for (const made of ['packages/api', '.changeset/add-api.md'])
      rmSync(join(root, made), { recursive: true, force: true })
    const start = performance.now()
    await run(process.execPath, [kit, ...importArguments(document)], root)
    return new Timed(performance.now() - start)
  }
}

if (parts.includes('speed')) {
  using work = tempFolder()
  const importAsAuthor = await authorsWorkspace(join(work.path, 'tools'))
  for (const document of documents.filter((file) => /twilio|openai/.test(file))) {
    const [input, output] = [join(folder, document), join(work.path, 'peer')]
    const node = (...args: string[]): Promise<string> => run(process.execPath, args, work.path)
    const peer = peerFile('openapi-mcp-generator/bin/openapi-mcp-generator.js')
    const theirs = (): Promise<string> => node(peer, '-i', input, '-o', output, '--force')
    const beside = { beside: 'openapi-mcp-generator', theirs, rounds: 11, external: true }
    await compare({
      name: `generate openapi, ${document}, with no install on either side`,
      ours: () => importAsAuthor(document),
      target: { ratio: 0.5 },
      ...beside,
    })
    const parseAndCopy = "fs.writeFileSync('copy', text = fs.readFileSync(process.argv[1])); JSON.parse(text)"
    await compare({
      name: `The floor: Node only parses and copies ${document}`,
      ours: () => node('-e', parseAndCopy, input),
      ...beside,
    })
  }
}

const github = documents.find((file) => file.includes('github'))
if (parts.includes('boot') && github) {
  await run(process.execPath, [KIT_BIN, ...importArguments(github)], scratch.root)
  await using equipped = await Dsh.create()
  await using bare = await Dsh.create()
  await equipped.install([await packPackage('api', scratch)])
  const offered =
    (await equipped.run([])).first?.tools?.map((tool) => tool.function).filter(({ name }) => name.startsWith('api_')) ??
    []
  ok(offered.length === 3)
  const bytes = Buffer.byteLength(JSON.stringify(offered))
  row(['OpenAPI search mode, the three definitions', `${bytes} B`, '', ''], '', '≤ 2 kB', bytes < 2000)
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
