import { expect, test } from 'vitest'
import { maskSecrets, messageText } from './message.ts'

test.each([
  ['https://ada:hunter2@example.com/a.git', 'https://ada:***@example.com/a.git'],
  ['https://ada:p@ss/w:rd@example.com/a.git', 'https://ada:***@example.com/a.git'],
  ['https://ada:12345@example.com', 'https://ada:***@example.com'],
  ['https://ada@example.com:pw@example.com', 'https://ada@example.com:***@example.com'],
  ["to 'ssh://:pw@example.com/a' and http://a:b@c", "to 'ssh://:***@example.com/a' and http://a:***@c"],
  [`https://${'t'.repeat(40)}@example.com/a`, 'https://***@example.com/a'],
  [`https://${'t'.repeat(40)}:x-oauth-basic@example.com/a`, 'https://***:***@example.com/a'],
  ['https://example.com/a.git?private_token=abc&x=1', 'https://example.com/a.git?private_token=***&x=1'],
])('masks %s', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked)
})

test.each([
  'git@example.com:a/b.git',
  'ssh://git@example.com:22/a@b',
  'https://example.com:8443/@scope/a',
  'http://[::1]:80/a@b',
])('leaves %s', (text) => expect(maskSecrets(text)).toBe(text))

test('a message loses colour, hints and progress, and keeps both of its ends', () => {
  expect(messageText('\x1b[31merror\x1b[m\r\nhint: git reset --hard\n', '10%\r100%\n')).toBe('error\n100%')
  expect(messageText(`start${'x'.repeat(100_000)}end`)).toMatch(/^startx{2995}\n\[… 94008 characters .*\]\nx{2997}end$/)
})
