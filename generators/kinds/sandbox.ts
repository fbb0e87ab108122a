import { join } from 'node:path'
import { shownParameters } from '../../runtime/core/shown-schema.ts'
import { type TypedSchema, typeText } from '../../runtime/core/type-text.ts'
import { SANDBOX_LIB, sandboxDeclarations } from '../../runtime/sandbox/declarations.ts'
import { checkSyntax } from '../../runtime/sandbox/syntax.ts'
import { jsonFile } from '../description.ts'
import { readText } from '../files.ts'
import { type Site, defineKind } from '../kind.ts'
import { KitError } from '../kit-error.ts'
import { closedObject } from '../spec/declared.ts'
import { echoExample } from '../spec/sample.ts'
import { describeTool } from '../spec/tool.ts'
import { checkedInputSchema, parametersOf } from './sandbox/parameters.ts'
import { BODY_PATH, SCOPES, type SandboxSpec, configWith, sandboxSpec } from './sandbox/spec.ts'

export default defineKind<SandboxSpec>({
  summary: "a tool whose JavaScript runs in the custom tools' sandbox",
  schema: sandboxSpec,
  takesParameters: true,
  questions: [
    {
      flag: 'scope',
      message: 'Scope: global, or workspace to use fs',
      fallback: 'global',
      choices: async () => SCOPES.map((value) => ({ name: value, value })),
      problem: (scope) =>
        SCOPES.some((known) => known === scope.toLowerCase()) ? undefined : '--scope must be global or workspace.',
    },
  ],
  starter({ parameters, answers }) {
    return {
      scope: String(answers.scope ?? 'global').toLowerCase(),
      parameters,
      examples: [echoExample(parameters)],
    }
  },
  describe(spec, site) {
    checkBody(site)
    const { scope, credentials = [], hosts = [] } = spec
    const hasKeys = credentials.length > 0
    if (hasKeys && hosts.length === 0)
      site.source.report(['credentials'], 'needs `hosts`, the only hosts that the keys may be sent to.')
    if (!hasKeys && hosts.length > 0)
      site.source.report(['hosts'], 'says where `credentials` may be sent, and there are none. Remove it.')
    const inputSchema = checkedInputSchema(spec, site.source)
    const shown = inputSchema && (shownParameters(inputSchema) as TypedSchema)
    const parameters = shown ? parametersOf(shown) : spec.parameters
    const argsType = typeText(shown ?? closedObject(parameters), { defaultsApplied: true, anyJson: 'any' })
    const compilerOptions = { checkJs: true, target: 'esnext', lib: SANDBOX_LIB, types: [], strict: false }
    return describeTool({ ...spec, parameters, output: { type: 'json' }, config: {} }, site.source, {
      wiring: {
        factory: { from: '@dsh-kit/runtime/sandbox', name: 'scriptOperation' },
        script: BODY_PATH,
        options: { scope, ...(hasKeys && { keys: { credentials, hosts } }) },
      },
      inputSchema,
      config: configWith(spec.budgets ?? {}),
      credentials: credentials.map((name) => ({ name })),
      readme: { hasFs: scope === 'workspace', hosts: hosts.map((host) => `\`${host}\``).join(', ') },
      files: [
        { path: BODY_PATH, template: 'sandbox/tool.js', isStarter: true },
        {
          path: 'body/globals.d.ts',
          template: 'sandbox/globals.d.ts',
          data: { argsType, globals: sandboxDeclarations(scope, credentials) },
        },
        // Editors read a jsconfig.json, and `pnpm typecheck` does not: a body that runs may still draw complaints.
        jsonFile('body/jsconfig.json', { compilerOptions }),
        { path: 'body/.gitattributes', template: 'sandbox/gitattributes' },
      ],
    })
  },
})

function checkBody({ dir, folder, pathOf }: Site): void {
  const path = pathOf(BODY_PATH)
  const problem = checkSyntax(readText(join(dir, path)) ?? '')
  if (problem) throw new KitError(`packages/${folder}/${path}:${problem.line}: ${problem.message}. Fix that line.`)
}
