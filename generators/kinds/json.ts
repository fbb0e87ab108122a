import { SYNTAXES, queryProblem } from '../../runtime/json/query.ts'
import { defineKind } from '../kind.ts'
import { describeTool } from '../spec/tool.ts'
import { type JsonSpec, configOf, limitsOf, parametersOf, schema } from './json/spec.ts'
import { starter } from './json/starter.ts'

export default defineKind<JsonSpec>({
  summary: 'a tool that queries JSON, with a fixed query or file if you like',
  schema,
  takesParameters: false,
  questions: [
    { flag: 'file', message: 'The one file to query (empty: the model chooses)', fallback: '' },
    { flag: 'query', message: 'The one query to run (empty: the model chooses)', fallback: '' },
    {
      flag: 'syntax',
      message: `Query syntax: ${SYNTAXES.join(' or ')}`,
      fallback: 'path',
      choices: async () => SYNTAXES.map((value) => ({ name: value, value })),
      problem: (answer) =>
        SYNTAXES.some((syntax) => syntax === answer.toLowerCase())
          ? undefined
          : `There is no syntax "${answer}". Use ${SYNTAXES.join(' or ')}.`,
    },
  ],
  starter,
  async describe(spec, { source }) {
    const { file, query, syntax } = spec
    const problem = query && (await queryProblem(query, syntax, limitsOf(spec)))
    if (problem) source.report(['query'], `is not valid: ${problem}`)
    const fixed = { ...(file !== undefined && { file }), ...(query !== undefined && { query, syntax }) }
    return describeTool(
      {
        ...spec,
        parameters: parametersOf(spec),
        output: { type: 'json' },
        config: {},
        concurrencySafe: true,
        effect: 'read',
      },
      source,
      {
        wiring: { factory: { from: '@dsh-kit/runtime/json', name: 'jsonOperation' }, options: fixed },
        config: configOf(spec),
        readme: { fixed },
      },
    )
  },
})
