import { expect, test } from 'vitest'
import { refuseSecrets } from './secrets.ts'

// Made up, and put together here so that this file holds nothing that a scanner would report.
const random = (length) => 'aB3dE6gH9k'.repeat(20).slice(0, length)

test.for([
  ['github', `const t = 'ghp_${random(36)}'`],
  ['aws', `const id = 'AKIA${random(16).toUpperCase()}'`],
  ['basicauth', `fetch('https://ann:${random(12)}@example.com/')`],
  ['authorization header', `headers = { Authorization: 'Bearer ${random(30)}' }`],
  ['key, token or password', `const API_KEY = "${random(32)}"`],
  ['key, token or password', `fetch(\`https://example.com/?q=\${args.q}&appid=${random(32)}\`)`],
  ['key, token or password', `// API_TOKEN=${random(32)}`],
  ['key, token or password', `const STRIPE_KEY = '${random(32)}'`],
])('finds a credential (%s) and names its line', async ([what, line]) => {
  await expect(refuseSecrets('t', { code: `// first\r\n${line}\n` })).rejects.toThrow(`line 2 of the code: ${what}`)
})

test.for([
  'headers = { Authorization: `Bearer ${args.token}` }',
  `const apiKey = args.key ?? 'YOUR_API_KEY_GOES_HERE'`,
  `const token = 'a-very-ordinary-word'`,
  'const secret = base64UrlEncodedValue, token = sha256Of512Bytes(args.x), password = args.password',
  `const sha = '${'0f'.repeat(20)}'`,
  'fetch(`https://${args.user}:${args.password}@example.com/?key=${args.key}`)',
])('lets ordinary code pass: %s', async (code) => {
  await expect(refuseSecrets('t', { code })).resolves.toBeUndefined()
})

test.for([
  `API_TOKEN=${'9f8e7d6c'.repeat(4)}`,
  `export AWS_SECRET_ACCESS_KEY_PROD = ${random(20)}`,
  `  client_secret: ${random(10)} # rotate`,
  'DB_PASSWORD=hunter!!',
  `<apiKey>${random(20)}</apiKey>`,
  `//registry.example/:_authToken=${random(20)}`,
  `Authorization: Bearer ${random(20)}`,
  `deploy --api-key ${random(20)}`,
])('finds an unquoted value in a file and in a result: %s', async (line) => {
  const text = `A=1\r\n${line}\r\n`
  await expect(refuseSecrets('t', { "example's file a": text })).rejects.toThrow("line 2 of the example's file a")
  await expect(refuseSecrets('t', { example: [{ text }] })).rejects.toThrow('the example:')
})

test('lets a sample of settings pass', async () => {
  const text = `API_TOKEN=\nPORT=12345678\nSECRET=\${SECRET}\nPASSWORD=changeme\nAPI_KEY=your-key-goes-here
max_tokens: 100000000\ntokenizer: cl100k_base\ntoken_url: https://example.com/oauth2\nuse_password: false`
  await expect(refuseSecrets('t', { "example's file a": text, example: [text] })).resolves.toBeUndefined()
})
