import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Dsh, loopbackServer, OUTSIDE_TMP, tempFolder } from '../../runtime/testing/index.ts'
import { packPackage } from '../../scripts/build/pack.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'

async function install(dsh, ...packages) {
  using workspace = scratchWorkspace()
  const tarballs = []
  for (const [name, ...flags] of packages) {
    expect(await workspace.kit('generate', 'tool', name, ...flags, '--no-install')).toMatchObject({ exitCode: 0 })
    tarballs.push(await packPackage(name, workspace))
  }
  await dsh.install(tarballs)
}

test('command tools run in the real dsh, under its permission mode and approval', async () => {
  using folder = tempFolder({ '-a b.txt': 'one\ntwo\n' }, OUTSIDE_TMP)
  await using dsh = await Dsh.create({ workspace: folder.path, env: { DSH_PERMISSION_MODE: 'read-only' } })
  await install(
    dsh,
    [
      'count',
      '--kind',
      'command',
      '--param',
      'path:string',
      '--run',
      `node -p 'fs.statSync(process.argv[1]).size' -- {path}`,
    ],
    ['make-file', '--kind', 'command', '--run', `node -e 'fs.writeFileSync("made", "")'`],
    ['careful', '--kind', 'command', '--run', 'node --version', '--approval'],
  )
  const { results } = await dsh.run([
    { name: 'count', arguments: { path: '-a b.txt' } },
    { name: 'make_file', arguments: {} },
    { name: 'careful', arguments: {} },
  ])
  expect(results).toEqual([
    '8',
    expect.stringMatching(/^Error: node failed/),
    expect.stringContaining("needs the user's approval"),
  ])
  expect(existsSync(join(folder.path, 'made'))).toBe(false)
})

test("an http tool runs in the real dsh, with the user's base URL and stored credential", async () => {
  const tokens = []
  await using api = await loopbackServer(({ url, headers: { authorization } }, response) => {
    tokens.push(authorization)
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ url, authorization }))
  })
  await using dsh = await Dsh.create()
  await install(dsh, [
    'item',
    '--kind',
    'http',
    '--param',
    'id:string',
    '--url',
    'https://api.example.com/items/{id}',
    '--credential',
    'ITEMS_TOKEN',
  ])
  dsh.patch([{ id: 'scratch-item', config: { baseUrl: `${api.url}/v2` } }])
  writeFileSync(join(dsh.home, '.credentials.yaml'), 'ITEMS_TOKEN: stored-secret\n', { mode: 0o600 })
  const { results } = await dsh.run([{ name: 'item', arguments: { id: 'a/b c' } }])
  expect(results).toEqual(['{"url":"/v2/items/a%2Fb%20c","authorization":"Bearer [ITEMS_TOKEN]"}'])
  expect(tokens).toEqual(['Bearer stored-secret'])
})
