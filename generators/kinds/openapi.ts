import { posix } from 'node:path'
import type { PropertySpecs } from '../../runtime/core/schema.ts'
import type { Catalog } from '../../runtime/openapi/catalog.ts'
import { packSchemas } from '../../runtime/openapi/schemas.ts'
import { firstSentence } from '../../runtime/openapi/sentence.ts'
import type { Credential, ToolDescription } from '../description.ts'
import { type Site, defineKind } from '../kind.ts'
import { KitError } from '../kit-error.ts'
import { render, yamlText } from '../render/template.ts'
import type { SpecView } from '../spec/source.ts'
import { describeTools } from '../spec/tools.ts'
import { checkHeaders } from './http/check.ts'
import { loginHint } from './http/credential.ts'
import { httpConfig, relativeToApi } from './http/fields.ts'
import { type DerivedApi, deriveApi } from './openapi/derive.ts'
import { ApiDocument, parseRoot } from './openapi/document.ts'
import { slotOf } from './openapi/security.ts'
import { absoluteUrl } from './openapi/servers.ts'
import { type OpenapiSpec, defaultMode, openapiSpec } from './openapi/spec.ts'
import { operationTools, searchTools } from './openapi/tools.ts'
import { checkPlaceholders, checkReading } from './recipe/fields.ts'

const STARTER_DOCUMENT = {
  openapi: '3.1.0',
  info: { title: 'Replace this file with the document of your API', version: '1' },
  servers: [{ url: 'https://api.example.com' }],
  paths: { '/items': { get: { operationId: 'listItems', summary: 'List the items.' } } },
}

export default defineKind({
  summary: 'the tools of a whole API; `pnpm generate openapi` fills it in from a document',
  schema: openapiSpec,
  takesParameters: false,
  starter: () => ({ document: 'openapi.yaml' }),
  starterFiles: () => ({ 'openapi.yaml': yamlText(STARTER_DOCUMENT) }),
  async describe(spec, site) {
    const { source } = site
    const api = deriveApi(readDocument(spec, site), spec, source)
    await checkSpec(spec, api, source)

    const baseUrl = spec.baseUrl ?? absoluteUrl(api.server)
    const tokenUrl = spec.credential?.tokenUrl && relativeToApi(spec.credential.tokenUrl, baseUrl)
    const hasToolEach = (spec.mode ?? defaultMode(api.served.length)) === 'tools'
    const tools = hasToolEach ? operationTools(api.served, spec, source) : searchTools(api.served, spec, source)
    const operations = api.served.map(({ operation: { id, route, effect, summary } }, index) => {
      return { name: hasToolEach ? tools[index]?.name : id, route, effect, summary: firstSentence(summary) }
    })
    const overview = { ...api, operations, baseUrl, tokenUrl, isOnlyPath: api.server.startsWith('/') }
    const description = describeTools(spec, site, tools, {
      config: { ...httpConfig(baseUrl, tokenUrl), ...serversConfig(api) },
      askBefore: spec.askBefore,
      credentials: credentialsOf(api),
      readme: render('openapi/overview.md', overview, site.workspace).trimEnd(),
      files: [
        { path: 'src/api.ts', template: 'openapi/api.ts', data: { factories: factoriesOf(tools) } },
        { path: 'src/catalog.json', template: 'openapi/catalog.json', data: { text: catalogText(api, spec) } },
      ],
    })
    const notices = [
      ...api.leftOut.map(({ route, reason }) => `${route} is left out: ${reason}.`),
      ...api.notes,
      ...serverNotices(api.server, baseUrl),
    ]
    return { ...description, notices }
  },
})

function readDocument({ document }: OpenapiSpec, { source, folder, readText }: Site): ApiDocument {
  const path = document.replaceAll('\\', '/')
  const text = readText(path)
  if (text === undefined)
    throw source.errorAt(['document'], `names ${document}, which is not in the package's folder. Put it there.`)
  const root = parseRoot(text, `packages/${folder}/${path}`)
  return new ApiDocument(posix.basename(path), root, (file) => readText(posix.join(posix.dirname(path), file)))
}

async function checkSpec(spec: OpenapiSpec, { served, leftOut }: DerivedApi, source: SpecView): Promise<void> {
  if (served.length === 0 && !source.hasProblems) {
    const reasons = leftOut
      .slice(0, 20)
      .map(({ route, reason }) => `\n  ${route}: ${reason}`)
      .join('')
    throw new KitError(
      `No operation is left to serve. Check the document's "paths", and any include and exclude.${reasons}`,
    )
  }
  checkHeaders(spec.headers, ['headers'], source)
  const headers = Object.entries(spec.headers).map(([name, text]) => ({ path: ['headers', name], text }))
  checkPlaceholders({ parameters: {}, config: spec.config }, headers, source)
  await checkReading(spec.response, ['response'], source)
  for (const [key, { response }] of Object.entries(spec.operations)) {
    if (response) await checkReading(response, ['operations', key, 'response'], source)
  }
}

function serverNotices(server: string, baseUrl: string | undefined): string[] {
  const documented = absoluteUrl(server)
  if (baseUrl === undefined) {
    const remedy = 'Set baseUrl in tool.yml, or have users set it in the config.'
    return [`The document names no server${server && `, only ${server}`}. ${remedy}`]
  }
  if (documented) {
    return documented === baseUrl
      ? []
      : [`Requests go to the baseUrl of tool.yml, and not to the document's ${documented}.`]
  }
  const lacksPath = server.startsWith('/') && !absoluteUrl(baseUrl)?.endsWith(server)
  return lacksPath
    ? [`The document's paths follow ${server}. If the API's do too, add that to baseUrl in tool.yml.`]
    : []
}

function serversConfig({ served }: DerivedApi): PropertySpecs {
  const servers = [...new Set(served.flatMap(({ operation }) => operation.server ?? []))]
  if (servers.length === 0) return {}
  const description = `Where to send the operations that have a server of their own, by its address in the document: ${servers.join(', ')}. One on another origin is refused until it is listed here, and then gets the credential.`
  return { servers: { type: 'object', additionalProperties: { type: 'string' }, default: {}, description } }
}

function credentialsOf({ served }: DerivedApi): Credential[] {
  const uses = Map.groupBy(
    served.flatMap(({ operation }) => operation.credentials),
    ({ name }) => name,
  )
  return [...uses].map(([name, specs]) => {
    const slots = new Set(specs.flatMap(({ places }) => places.map(slotOf)))
    const place = uses.size > 1 && `sent in the ${[...slots].join(' or the ')}`
    const description = [loginHint(specs), place].filter(Boolean).join(', ') || undefined
    return { name, optional: specs.every(({ optional }) => optional), description }
  })
}

function factoriesOf(tools: readonly ToolDescription[]): string[] {
  return [...new Set(tools.flatMap(({ wiring }) => wiring.factory?.name ?? []))]
}

/** An operation on each line, so that a change of the document can be reviewed. */
function catalogText({ served, leftOut }: DerivedApi, { response }: OpenapiSpec): string {
  const { roots, definitions } = packSchemas(served.map(({ operation }) => operation.schema))
  const operations = served.map(({ operation }, index) => ({ ...operation, schema: roots[index]! }))
  const catalog: Catalog = { response, leftOut, operations, definitions }
  const lines = (part: unknown): string =>
    Array.isArray(part) ? `[\n${part.map((item) => JSON.stringify(item)).join(',\n')}\n]` : JSON.stringify(part)
  const parts = Object.entries(catalog).map(([key, part]) => `"${key}": ${lines(part)}`)
  return `{\n${parts.join(',\n')}\n}`
}
