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
])('finds a credential (%s) and names its line', async ([what, line]) => {
  await expect(refuseSecrets('t', { code: `// first\r\n${line}\n` })).rejects.toThrow(`line 2 of the code: ${what}`)
})

test.for([
  'headers = { Authorization: `Bearer ${args.token}` }',
  `const apiKey = args.key ?? 'YOUR_API_KEY_GOES_HERE'`,
  `const token = 'a-very-ordinary-word'`,
  `const sha = '${'0f'.repeat(20)}'`,
  'fetch(`https://${args.user}:${args.password}@example.com/?key=${args.key}`)',
])('lets ordinary code pass: %s', async (code) => {
  await expect(refuseSecrets('t', { code })).resolves.toBeUndefined()
})
