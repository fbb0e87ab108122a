import { text } from 'node:stream/consumers'
import { Dsh, loopbackServer } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { packPackage } from '../../../scripts/build/pack.ts'
import { FILES, HABITS, PAGES } from './habits.ts'
import { call, create } from './records.ts'

test('tools that are written from habit work at the first attempt', async () => {
  await using server = await loopbackServer(async (request, response) =>
    response.end(PAGES[request.url] ?? (await text(request))),
  )
  await using dsh = await Dsh.create({ files: FILES })
  await dsh.install([await packPackage('custom-tool')])
  dsh.patch([{ id: 'dsh-custom-tool', config: { allowHosts: [server.host] } }])
  const creations = HABITS.map(([name, parameters, code]) =>
    create(name, { parameters, code, scope: code.includes('fs.') ? 'workspace' : 'global' }),
  )
  const calls = HABITS.map(([name, , , args]) => call(name, JSON.parse(JSON.stringify(args).replace('~', server.url))))
  const { results } = await dsh.run([creations, calls])
  expect(results).toEqual([
    ...HABITS.map(([name]) => expect.stringContaining(`Created ${name}`)),
    ...HABITS.map(([, , , , shown]) => (shown instanceof RegExp ? expect.stringMatching(shown) : shown)),
  ])
})
