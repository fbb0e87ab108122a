import { join } from 'node:path'
import { create } from 'tar'
import { expect, onTestFinished, test, vi } from 'vitest'
import { loopbackServer, tempFolder } from '../../runtime/testing/index.ts'
import { registry } from './registry.ts'

// Private, because for a public repository pnpm would go on to Sigstore to sign the provenance.
const CLAIMS = Buffer.from('{"repository_visibility":"private"}').toString('base64url')

test.each(['@acme/tool', 'plain-tool'])(
  "in a workflow, %s is published with the job's identity and no stored token",
  async (name) => {
    const authorizations = {}
    await using server = await loopbackServer((request, response) => {
      const path = decodeURIComponent(request.url.split('?')[0])
      authorizations[`${request.method} ${path}`] = request.headers.authorization
      request.resume().on('end', () => {
        if (request.method === 'GET' && path !== '/identity') return response.writeHead(404).end('{}')
        response
          .writeHead(200, { 'content-type': 'application/json' })
          .end(JSON.stringify({ value: `h.${CLAIMS}.s`, token: 'short-lived' }))
      })
    })
    using folder = tempFolder({ 'package/package.json': JSON.stringify({ name, version: '1.0.0' }), npmrc: '' })
    const tarball = join(folder.path, 'tool.tgz')
    await create({ gzip: true, cwd: folder.path, file: tarball }, ['package'])
    vi.stubEnv('GITHUB_ACTIONS', 'true')
    vi.stubEnv('ACTIONS_ID_TOKEN_REQUEST_URL', `${server.url}/identity`)
    vi.stubEnv('ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'job')
    vi.stubEnv('pnpm_config_userconfig', join(folder.path, 'npmrc'))
    onTestFinished(() => void vi.unstubAllEnvs())

    await registry({ root: folder.path }, server.url).put({ name, dir: join(folder.path, 'package') }, '1.0.0', tarball)
    expect(authorizations).toMatchObject({
      [`POST /-/npm/v1/oidc/token/exchange/package/${name}`]: `Bearer h.${CLAIMS}.s`,
      [`PUT /${name}`]: 'Bearer short-lived',
    })
  },
)
