import { firstSentence } from '../../runtime/openapi/sentence.ts'
import { parseFlags } from '../flags.ts'
import type { Prepared } from '../generator.ts'
import { credentialFlagProblem } from '../kinds/http/credential.ts'
import { relativeToApi } from '../kinds/http/fields.ts'
import { ApiDocument, nodeOf, textOf } from '../kinds/openapi/document.ts'
import { chosenRoutes } from '../kinds/openapi/filters.ts'
import { listRoutes } from '../kinds/openapi/routes.ts'
import { Security, credentialWord } from '../kinds/openapi/security.ts'
import { absoluteUrl, mainServer } from '../kinds/openapi/servers.ts'
import { MODES, baseUrlProblem, defaultMode } from '../kinds/openapi/spec.ts'
import { KitError } from '../kit-error.ts'
import { toolNameOf } from '../names.ts'
import { newFolderProblem, planNewPackage } from '../plan/package-plan.ts'
import { findWorkspace } from '../workspace.ts'
import { Interview, type Question } from './ask.ts'
import { NEW_PACKAGE_FLAGS, newPackage } from './new-package.ts'
import { type FetchedDocument, fetchDocument } from './openapi/source.ts'

const USAGE = `pnpm generate openapi <document> --name <name> [--yes] [--dry-run] [--no-install]

  <document>             A file or a URL: Swagger 2.0 or OpenAPI 3, in JSON or YAML.
  --include <glob>       Only the operations with this tag, id or "METHOD /path". It may repeat.
  --exclude <glob>       Not those. It may repeat.
  --mode <mode>          tools (one for each operation) or search. The default is tools up to 30 operations.
  --credential <NAME>    The name of the secret that users set, such as GITHUB_TOKEN.
  --base-url <url>       Where the API is. The default is the document's first server.`

const FLAGS = {
  ...NEW_PACKAGE_FLAGS,
  name: { type: 'string' },
  include: { type: 'string', multiple: true },
  exclude: { type: 'string', multiple: true },
  mode: { type: 'string' },
  credential: { type: 'string' },
  'base-url': { type: 'string' },
} as const

const DOCUMENT: Question = { flag: 'document', positional: true, message: 'The OpenAPI document, as a path or a URL' }
const GLOBS = 'a tag, an id or "METHOD /path", with * for any text'
const INCLUDE: Question = { flag: 'include', type: 'list', message: `Operations to keep, if not all: ${GLOBS}` }
const EXCLUDE: Question = { flag: 'exclude', type: 'list', message: 'Operations to leave out' }

export async function prepare(args: string[]): Promise<Prepared> {
  const { values: flags, positionals } = parseFlags(args, USAGE, FLAGS, 1)
  const workspace = findWorkspace()
  const interview = new Interview({ ...flags, mode: flags.mode?.toLowerCase(), document: positionals[0] })
  const nameQuestion: Question = {
    flag: 'name',
    message: 'Package name, such as my-api',
    problem: (name) => newFolderProblem(workspace, name),
  }
  const { document: location, name: folder } = (await interview.ask([DOCUMENT, nameQuestion])) as {
    document: string
    name: string
  }

  const fetched = await fetchDocument(location)
  const document = new ApiDocument(fetched.name, fetched.root, (file) => fetched.files.get(file))
  const { routes } = listRoutes(document)
  const { include, exclude } = (await interview.ask([INCLUDE, EXCLUDE])) as { include: string[]; exclude: string[] }
  const chosen = chosenRoutes(routes, { include, exclude }, (list, _index, problem) => {
    throw new KitError(`--${list} ${problem}`)
  })

  const security = new Security(document, routes)
  const server = mainServer(document, routes)
  const answers = await interview.ask(settingQuestions(chosen.length, absoluteUrl(server || '/', fetched.url)))
  const baseUrl = absoluteUrl(String(answers['base-url']))
  // With no name from the author, calls work without a secret until a user sets one.
  const isGuessed = answers.credential === '' && security.isDeclared
  const credentialName = isGuessed ? `${credentialWord(folder)}_TOKEN` : String(answers.credential)
  const tokenUrl = security.tokenUrl && tokenUrlFrom(security.tokenUrl, absoluteUrl(server) ?? baseUrl)

  const { path, files } = copiesOf(fetched)
  const spec = {
    kind: 'openapi',
    name: toolNameOf(folder),
    description: descriptionOf(document, folder),
    document: path,
    ...(baseUrl && { baseUrl }),
    mode: answers.mode,
    ...(include.length > 0 && { include }),
    ...(exclude.length > 0 && { exclude }),
    ...(credentialName && {
      credential: { name: credentialName, ...(isGuessed && { optional: true }), ...(tokenUrl && { tokenUrl }) },
    }),
    operations: {},
  }
  const plan = await planNewPackage(workspace, { folder, spec, files })
  interview.printEquivalent('pnpm generate openapi')
  const notices = [
    ...(baseUrl ? [`Requests go to ${baseUrl}.`] : []),
    ...(credentialName ? [`Users set the API's secret as ${credentialName}.`] : []),
    ...(tokenUrl && !tokenUrl.startsWith('/') ? [`An OAuth2 client id and secret go to ${tokenUrl}.`] : []),
  ]
  return newPackage(workspace, folder, { ...plan, notices: [...(plan.notices ?? []), ...notices] }, flags)
}

function settingQuestions(operations: number, server: string = ''): Question[] {
  return [
    {
      flag: 'mode',
      message: `A tool for each of the ${operations} operations, or three that search, describe and call them?`,
      fallback: defaultMode(operations),
      choices: async () => MODES.map((value) => ({ name: value, value })),
      problem: (mode) => (MODES.some((known) => known === mode) ? undefined : `--mode must be ${MODES.join(' or ')}.`),
    },
    {
      flag: 'base-url',
      message: 'Where the API is, unless each user has their own',
      fallback: server,
      problem: (url) => (url === '' ? undefined : baseUrlProblem(url)?.replace(/^/, '--base-url ')),
    },
    {
      flag: 'credential',
      message: 'The name of its secret, if it needs one',
      fallback: '',
      problem: credentialFlagProblem,
    },
  ]
}

function tokenUrlFrom(written: string, server: string | undefined): string | undefined {
  const base = server ?? 'http://api.invalid'
  const url = /[{}]/.test(written) ? undefined : URL.parse(written, `${base}/`)
  return url && /^https?:$/.test(url.protocol) ? relativeToApi(url.origin + url.pathname + url.search, base) : undefined
}

/** Files that refer to each other keep their names, in a folder where none can take the place of the package's own. */
function copiesOf({ name, files }: FetchedDocument): { path: string; files: Record<string, string> } {
  const text = files.get(name) ?? ''
  if (files.size > 1 || text.includes(`${name}#`))
    return {
      path: `openapi/${name}`,
      files: Object.fromEntries([...files].map(([file, content]) => [`openapi/${file}`, content])),
    }
  const path = /^\s*\{/.test(text) ? 'openapi.json' : 'openapi.yaml'
  return { path, files: { [path]: text } }
}

function descriptionOf({ root }: ApiDocument, folder: string): string {
  const { title, summary, description } = nodeOf(root.info)
  const [heading, about] = [
    firstSentence(textOf(title)) || `The ${folder} API`,
    firstSentence(textOf(summary ?? description)),
  ]
  return about === '' || about === heading ? heading : `${heading}: ${about}`
}
