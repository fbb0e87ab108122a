import { stripTypeScriptTypes } from 'node:module'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { codeOfFile } from '../../../runtime/sandbox/source.ts'
import { valueOf } from '../../../runtime/sandbox/test/run-body.ts'
import { scratchWorkspace } from '../../../scripts/scratch-workspace.ts'
import { planNewPackage } from '../../plan/package-plan.ts'
import { awkwardDescription, awkwardText } from '../../test/arbitraries.ts'
import { packageOf } from '../eject.ts'

const key = fc.oneof(awkwardText, fc.constantFrom('__proto__', 'constructor', '<<', 'type', 'on', '1', '~'))
const json = fc.jsonValue({ maxDepth: 2, stringUnit: awkwardText })
const annotated = (shape, requiredKeys) =>
  fc.record(
    {
      ...shape,
      description: awkwardText,
      title: awkwardText,
      default: json,
      examples: fc.array(json, { maxLength: 2 }),
    },
    { requiredKeys },
  )

const { object } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 3 },
    annotated({ type: fc.constantFrom('number', 'integer', 'boolean', 'null') }, []),
    annotated({ type: fc.constant('string'), enum: fc.uniqueArray(awkwardText, { minLength: 1, maxLength: 3 }) }, [
      'type',
    ]),
    annotated({ type: fc.constant('array'), items: tie('node') }, ['type']),
    annotated({ oneOf: fc.array(tie('node'), { minLength: 2, maxLength: 2 }) }, ['oneOf']),
    tie('object'),
  ),
  object: annotated(
    {
      type: fc.constant('object'),
      properties: fc.dictionary(key, tie('node'), { maxKeys: 3 }),
      additionalProperties: fc.boolean(),
    },
    ['type'],
  ).chain((schema) =>
    fc
      .subarray(Object.keys(schema.properties ?? {}))
      .map((required) => (required.length > 0 ? { ...schema, required } : schema)),
  ),
}))

/** Puts the text into a comment, a template and a string, raw wherever the language allows. */
const body = fc
  .tuple(
    awkwardText,
    fc.constantFrom('', '\n', '\r', '\r\n', ' // end', '\n\n\t '),
    fc.constantFrom('', '\uD83D', '\\\uDC00', '\\\\\uDC00'),
  )
  .map(
    ([text, end, half]) =>
      `/*${text.replaceAll('*/', '')} */ return [\`${text.replace(/[\\`$]/g, '\\$&')}\`, ${JSON.stringify(text)}, '${half}', env]${end}`,
  )

/** Runs an emitted entry point with a stand-in for the runtime, and returns the tool that it registers. */
function registeredBy(source) {
  const script = stripTypeScriptTypes(source)
    .replace(/^import .*$|^export /gm, '')
    .replace('import.meta.url)', `'file:///')`)
  let registered
  const runtime = {
    configSchema: () => {},
    scriptOperation: () => {},
    openPluginData: () => {},
    startPlugin: (ctx, config, { load }) => load(ctx, config),
    registerTools: (_ctx, _config, [tool]) => (registered = tool),
  }
  new Function(...Object.keys(runtime), `${script}\napply()`)(...Object.values(runtime))
  return registered
}

test('any description, schema and body survive ejecting', async () => {
  using workspace = scratchWorkspace()
  const property = fc.asyncProperty(awkwardDescription, object, body, async (description, schema, code) => {
    const parameters = JSON.parse(JSON.stringify(schema))
    const tool = { name: 'any_tool', description, parameters, code, scope: 'global', credentials: [], hosts: [] }
    const { changes } = await planNewPackage(workspace, { folder: 'any-tool', ...packageOf(tool) })
    const written = (name) => Buffer.from(changes.find(({ path }) => path.endsWith(name)).content).toString()

    const registered = registeredBy(written('src/index.ts'))
    expect(JSON.stringify([registered.description, registered.inputSchema])).toBe(
      JSON.stringify([description, parameters]),
    )
    if (code.isWellFormed()) expect(written('body/tool.js')).toContain(code)
    expect(await valueOf(codeOfFile(written('body/tool.js')))).toEqual(await valueOf(code))
  })
  await fc.assert(property, { seed: 8, numRuns: 150 })
})
