import { crc32, deflateSync } from 'node:zlib'
import { ToolError, type WithText, withFiles } from '@dsh-kit/runtime/host'
import type { Args, Result } from './types.ts'

const SIDE = 64

export function run({ colors }: Args): WithText<Result> {
  if (colors.length < 1 || colors.length > 16 || !colors.every((color) => /^#[\da-f]{6}$/i.test(color)))
    throw new ToolError('INVALID_ARGS', 'Give 1 to 16 colours, each like #3f63d9.')
  const image = { name: 'swatch.png', data: png(colors) }
  return withFiles(([path = '']) => ({ path }), [image], `From left to right: ${colors.join(', ')}.`)
}

function png(colors: string[]): Buffer {
  const row = `00${colors.map((color) => color.slice(1).repeat(SIDE)).join('')}`
  const eightBitRgb = Buffer.from([8, 2, 0, 0, 0])
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1A\n', 'latin1'),
    chunk('IHDR', Buffer.concat([uint32(colors.length * SIDE), uint32(SIDE), eightBitRgb])),
    chunk('IDAT', deflateSync(Buffer.from(row.repeat(SIDE), 'hex'))),
    chunk('IEND', Buffer.alloc(0)),
  ])
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data])
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))])
}

function uint32(value: number): Buffer {
  return Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
}
