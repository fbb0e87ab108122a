import { expect, test } from 'vitest'
import { Dsh } from '../../../runtime/testing/index.ts'
import { packPackage } from '../../../scripts/build/pack.ts'

test('the tarball works in the real dsh, under the row id of the original', async () => {
  const files = {
    'large.jsonl': `${'{"id":1,"name":"some name"}\n'.repeat(50_000)}{"id":1234567890123456789}\n`,
    'a.yml': 'a: 1\n---\na: 2\n',
    'a.toml': '[a]\nb = 1979-05-27\n',
  }
  await using dsh = await Dsh.create({ files })
  await dsh.install([await packPackage('json')])
  dsh.patch([{ id: 'tool-json', config: { maxQueryLength: 50 } }])
  const json = (args) => ({ name: 'json', arguments: args })

  const { results } = await dsh.run([
    json('{"input": {"id": 1234567890123456789, "x": 0.1000000000000000000001}, "query": ""}'),
    [
      json({ file: 'large.jsonl', query: 'max([*].id)', syntax: 'jmespath' }),
      json({ file: 'large.jsonl', outline: true }),
    ],
    json({ file: 'a.yml', query: 'sum([*].a)' }),
    json({ file: 'a.toml', query: '/a/b' }),
    json({ input: '{}', query: 'a'.repeat(51) }),
  ])
  expect(results).toEqual([
    '{"id":1234567890123456789,"x":0.1000000000000000000001}',
    '1234567890123456789',
    '[50001 × {id: number, name?: string}]',
    '3',
    '"1979-05-27"',
    expect.stringMatching(/^Error: json: .*maxQueryLength/),
  ])

  const code = `const id = await tools.json({ file: 'large.jsonl', query: '[-1].id' })
    return [typeof id, id, await tools.json({ file: 'large.jsonl' }).catch((error) => error.message)].join(' ')`
  const program = await dsh.run([{ name: 'run_code', arguments: { code, description: 'Query' } }], {
    DSH_TOOLS_MODE: 'code',
  })
  expect(program.results[0]).toMatch(/string 1234567890123456789 .*maxValueItems/)
})
