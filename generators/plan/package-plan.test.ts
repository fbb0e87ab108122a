import { stripTypeScriptTypes } from 'node:module'
import { runInThisContext } from 'node:vm'
import { parameterSchemaSpecToJsonSchema } from '@deepseek-ai/dsh-tools'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { Pipeline } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { literal } from '../render/literal.ts'
import { awkwardDescription, awkwardText } from '../test/arbitraries.ts'
import { applyPlan } from './apply.ts'
import { planNewPackage } from './package-plan.ts'
import { planSync } from './sync-plan.ts'

const propertyName = fc
  .oneof(awkwardText, fc.constantFrom('a', 'type', '<<', 'null', '1'))
  .filter((name) => !(name in {}))
const annotated = (shape) => fc.record({ ...shape, description: awkwardText }, { requiredKeys: Object.keys(shape) })
const { properties } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    annotated({ type: fc.constantFrom('string', 'number', 'integer', 'boolean', 'null', 'json') }),
    annotated({ type: fc.constant('string'), enum: fc.uniqueArray(awkwardText, { minLength: 1, maxLength: 2 }) }),
    annotated({
      type: fc.constant('string'),
      default: awkwardText,
      title: awkwardText,
      examples: fc.array(awkwardText, { maxLength: 2 }),
    }),
    annotated({ type: fc.constant('integer'), const: fc.integer() }),
    annotated({ type: fc.constant('array'), items: tie('value') }),
    annotated({ type: fc.constant('object'), additionalProperties: fc.boolean(), properties: tie('properties') }),
    annotated({ oneOf: fc.tuple(tie('value'), tie('value')) }),
  ),
  properties: fc.dictionary(propertyName, tie('value'), { maxKeys: 3 }),
}))

test('a literal evaluates to its value', async () => {
  const value = fc.oneof(fc.jsonValue(), fc.dictionary(fc.oneof(awkwardText, fc.constant('__proto__')), awkwardText))
  const property = fc.property(value, (json) => {
    expect(JSON.stringify(runInThisContext(`(${literal(json)})`))).toBe(JSON.stringify(json))
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('any description and schema arrive intact in every file and in the host', async () => {
  using workspace = scratchWorkspace()
  let count = 0
  const property = fc.asyncProperty(awkwardDescription, properties, async (description, parameters) => {
    const folder = `p${++count}`
    const examples = [{ title: description, error: description, files: { 'a.txt': description } }]
    const plan = await planNewPackage(workspace, {
      folder,
      spec: { kind: 'function', name: 'probe', description, parameters, examples },
    })
    const file = (name) => plan.changes.find(({ path }) => path === `packages/${folder}/${name}`).content
    expect(parse(file('tool.yml')).description).toBe(description)
    expect(JSON.parse(file('package.json')).description).toBe(description)
    expect(file('README.md')).toContain(description)
    for (const name of ['src/types.ts', 'test/examples.test.ts'])
      expect(() => stripTypeScriptTypes(file(name))).not.toThrow()

    applyPlan(workspace.root, plan)
    await using pipeline = await Pipeline.start()
    await pipeline.load(await import(`${workspace.root}/packages/${folder}/src/index.ts`))
    const tool = pipeline.ctx.tools.get('probe')
    expect(tool.description).toBe(description)
    expect(tool.parameters).toEqual(parameterSchemaSpecToJsonSchema(JSON.parse(JSON.stringify(parameters))))
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
  expect(await planSync(workspace)).toEqual({ changes: [], keptEdits: [] })
  expect(await workspace.kit('typecheck')).toMatchObject({ exitCode: 0, stdout: '' })
})
