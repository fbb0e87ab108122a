import type { Problem, RunOutcome } from '../../src/protocol.ts'
import { Refusal, isChinese } from '../host.ts'
import { en } from './en.ts'
import { translated } from './phrases.ts'
import { zh, zhPhrases, zhProblems, zhRunErrors } from './zh.ts'

export type TextKey = keyof typeof en

type Value = string | number | undefined

function fill(template: string, values: readonly Value[]): string {
  return template.replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)] ?? ''))
}

export function t(key: TextKey, ...values: Value[]): string {
  return fill((isChinese() ? zh : en)[key], values)
}

export function problemText({ code, detail = '', line, message }: Problem): string {
  if (!isChinese()) return message
  return fill(zhProblems[code], [translated(detail, zhPhrases[code] ?? []), line])
}

/** Why a request to dsh failed. */
export function failureText(error: unknown): string {
  return error instanceof Refusal ? problemText(error.problem) : t('unreachable')
}

/** The English stays below the Chinese: it names the argument or the limit, and is what the model would read. */
export function runErrorText({ code, message }: NonNullable<RunOutcome['error']>): string {
  const chinese = isChinese() ? zhRunErrors[code] : undefined
  return chinese ? `${chinese}\n${message}` : message
}

/** Empty for a record that has no valid date. */
export function dateText(iso: string): string {
  const date = new Date(iso)
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const
  return Number.isNaN(date.getTime()) ? '' : date.toLocaleString(isChinese() ? 'zh-CN' : 'en', style)
}
