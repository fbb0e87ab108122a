import { expect, test } from 'vitest'
import { decodeBody } from './charset.ts'

const gbk = (before = '') => Buffer.concat([Buffer.from(before), Buffer.from('d6d0cec4', 'hex')])

test.each([
  ['application/json; charset=utf8mb4', Buffer.from('中文')],
  ['text/plain; charset=CP936', gbk()],
  ['text/plain; charset="gb2312"', gbk()],
  ['text/html', gbk('<meta charset="gbk">')],
  ['text/html', gbk('<meta http-equiv="Content-Type" content="text/html; charset=gb2312">')],
  ['application/rss+xml', gbk('<?xml version="1.0" encoding="GBK"?>')],
  ['text/plain; charset=utf-8', Buffer.from('\uFEFF中文', 'utf16le')],
  ['', Buffer.from('\uFEFF中文', 'utf16le').swap16()],
])('a body of type "%s" is read in the encoding that it declares', (type, bytes) => {
  expect(decodeBody(bytes, type)).toEqual({ text: expect.stringMatching(/(^|>)中文$/) })
})

test.each([
  ['text/plain', gbk(), 'is not valid UTF-8'],
  ['text/plain; charset=klingon', gbk(), 'is in the unknown encoding klingon'],
  ['image/png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'is binary data, not text'],
])('what cannot be read as "%s" has its cause named', (type, bytes, fault) => {
  expect(decodeBody(bytes, type).fault).toBe(fault)
})

test('a body that was cut inside a character is no fault', () => {
  expect(decodeBody(Buffer.from('中文').subarray(0, 4), 'text/plain', true)).toEqual({ text: '中' })
})
