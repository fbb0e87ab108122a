import { expect, test } from 'vitest'
import { inDeclaredCharset } from './encode-body.ts'

const sent = (type, body) => inDeclaredCharset({ headers: new Headers({ 'content-type': type }), body }).body

test.each([
  ['text/xml; charset=GBK', 'a中', '61d6d0'],
  ['application/json;charset="cp932"', '中', '9286'],
  ['text/plain; charset=ISO-8859-1', 'é', 'e9'],
  ['text/plain; charset=utf-16', 'a', 'fffe6100'],
  ['text/plain; charset=utf8mb4', '中', 'e4b8ad'],
])('a body of %s is in that charset', (type, body, hex) => {
  expect(Buffer.from(sent(type, body)).toString('hex')).toBe(hex)
})

test("a form's escapes are in its charset, and a character that it lacks is refused", () => {
  expect(sent('application/x-www-form-urlencoded; charset=gbk', 'a=%E4%B8%AD%20')).toBe('a=%D6%D0%20')
  expect(() => sent('text/plain; charset=latin1', '中')).toThrow('latin1, which lacks')
})
