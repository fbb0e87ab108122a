import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { ToolError } from './errors.ts'
import { Secrets } from './secrets.ts'

function knowing(secret) {
  const secrets = new Secrets()
  secrets.add('KEY', secret)
  return secrets
}

const inJson = (text) => JSON.stringify(text).slice(1, -1)
const ECHOES = [
  (text) => text,
  inJson,
  (text) => inJson(inJson(text)),
  encodeURIComponent,
  (text) => new URLSearchParams({ a: text }).toString().slice(2),
  (text) => Array.from(text, (character) => `&#${character.codePointAt(0)};`).join(''),
  (text) => Buffer.from(text).toString('base64'),
]

test('a secret is masked however it is echoed', () => {
  const middle = fc.string({ unit: fc.constantFrom(...'aZ9 /+=&"\\$.*(\n密😀'), minLength: 4 })
  const check = (text, echo) => {
    const secret = `s${text}t`
    expect(knowing(secret).mask(`<${echo(secret)}>`)).toBe('<[KEY]>')
  }
  fc.assert(fc.property(middle, fc.constantFrom(...ECHOES), check), { seed: 16, numRuns: 300 })
})

test('a long key, a password in a URL and each part of a mapping are masked', () => {
  const key = Array.from({ length: 200 }, (_, line) => `${line}abcdefghijklmnopqrstuvwxyz0123456789`).join('\n')
  expect(knowing(key).mask(inJson(key))).toMatch(/^(\[KEY])+$/)
  expect(knowing('postgres://ada:s3cret%40word@db/main').mask('bad password s3cret@word')).toBe('bad password [KEY]')
  expect(knowing({ a: 'first-one', b: [12345678] }).maskValue({ 'first-one': [12345678, 5] })).toEqual({
    '[KEY]': ['[KEY]', 5],
  })
})

test('a short secret spoils no other word, and an empty one nothing', () => {
  expect(knowing('ab').mask('table ab')).toBe('table [KEY]')
  expect(knowing('').mask('text')).toBe('text')
})

test('an error keeps its code and loses its cause', () => {
  const cause = new Error('top-secret')
  const masked = knowing('top-secret').maskError(new ToolError('CODE', 'Saw top-secret.', undefined, { cause }))
  expect([masked.code, masked.message, masked.cause]).toEqual(['CODE', 'Saw [KEY].', undefined])
})
