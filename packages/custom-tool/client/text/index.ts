import type { Problem } from '../../src/protocol.ts'
import { isChinese } from '../host.ts'
import { en } from './en.ts'
import { zh, zhProblems } from './zh.ts'

export type TextKey = keyof typeof en

function fill(template: string, value: string | number = ''): string {
  return template.replace('{0}', () => String(value))
}

export function t(key: TextKey, value?: string | number): string {
  return fill((isChinese() ? zh : en)[key], value)
}

export function problemText({ code, detail, message }: Problem): string {
  return isChinese() ? fill(zhProblems[code], detail) : message
}
