import { join } from 'node:path'
import { typeText } from '../../runtime/core/type-text.ts'
import { SANDBOX_LIB, sandboxDeclarations } from '../../runtime/sandbox/declarations.ts'
import { checkSyntax } from '../../runtime/sandbox/syntax.ts'
import { jsonText, readText } from '../files.ts'
import type { Kind } from '../kind.ts'
import { KitError } from '../kit-error.ts'
import type { Package } from '../package.ts'
import { render } from '../render/template.ts'
import { templateData } from '../render/tool-files.ts'
import { sampleArguments } from '../spec/sample.ts'
import { inputSchemaOf, parametersOf } from './sandbox/parameters.ts'
import { BODY_PATH, SCOPES, type SandboxSpec, sandboxSpec } from './sandbox/spec.ts'

export const kind: Kind<SandboxSpec> = {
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
    const sample = sampleArguments(parameters)
    return {
      scope: String(answers.scope ?? 'global').toLowerCase(),
      parameters,
      examples: [{ title: 'returns its arguments', arguments: sample, result: sample }],
    }
  },
  emit(pkg) {
    checkBody(pkg)
    const { spec } = pkg
    const schema = inputSchemaOf(spec)
    // The README's table reads tool.yml's own notation.
    const described = { ...pkg, spec: { ...spec, parameters: parametersOf(spec), output: {}, timeoutMs: 0 } }
    const data = templateData(described, { schema, hasFs: spec.scope === 'workspace' })
    const argsType = typeText(schema, { defaultsApplied: !spec.inputSchema, anyJson: 'any' })
    const compilerOptions = { checkJs: true, target: 'esnext', lib: SANDBOX_LIB, types: [], strict: false }
    return {
      tools: [spec.name],
      emitted: {
        'src/index.ts': render('sandbox/index.ts', { ...data, spec }),
        'test/examples.test.ts': render('sandbox/examples.test.ts', data),
        'README.md': render('sandbox/README.md', data),
        'body/globals.d.ts': render('sandbox/globals.d.ts', { argsType, globals: sandboxDeclarations(spec.scope) }),
        // Editors read a jsconfig.json, and `pnpm typecheck` does not: a body that runs may still draw complaints.
        'body/jsconfig.json': jsonText({ compilerOptions }),
        'body/.gitattributes': render('sandbox/gitattributes', {}),
      },
      authored: { [BODY_PATH]: render('sandbox/tool.js', {}) },
    }
  },
}

function checkBody({ dir, folder }: Package): void {
  const problem = checkSyntax(readText(join(dir, BODY_PATH)) ?? '')
  if (problem) throw new KitError(`packages/${folder}/${BODY_PATH}:${problem.line}: ${problem.message}. Fix that line.`)
}
