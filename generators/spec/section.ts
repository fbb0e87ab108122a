import { z } from 'zod'
import { isRecord } from '../../runtime/core/schema.ts'

export function inKnownCase(word: string, known: readonly string[]): string {
  return known.find((candidate) => candidate.toLowerCase() === word.toLowerCase()) ?? word
}

/** A mapping with fixed keys, in any letter case. A key with nothing after it counts as left out, unless null is a value. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape)
  const tidy = (input: unknown): unknown => {
    if (!isRecord(input)) return input
    const tidied = new Map<string, unknown>()
    for (const [written, value] of Object.entries(input)) {
      const key = inKnownCase(written, known)
      const field = known.includes(key) ? shape[key] : undefined
      if (value === null && field && !z.safeParse(field, null).success) continue
      // Two spellings of one key: keep the odd one, which is then reported as unknown.
      tidied.set(key !== written && (key in input || tidied.has(key)) ? written : key, value)
    }
    return Object.fromEntries(tidied)
  }
  const error = (issue: z.core.$ZodRawIssue): string | undefined =>
    issue.code === 'unrecognized_keys' ? `is not a known key. Use one of: ${known.join(', ')}.` : undefined
  return z.preprocess(tidy, z.strictObject(shape, { error }))
}

/** The keys of a `section`, whatever was piped onto it. */
export function keysOf(schema: z.core.$ZodType): string[] {
  if (schema instanceof z.ZodPipe) return [...keysOf(schema.in), ...keysOf(schema.out)]
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : []
}

/** One of a few words, in any letter case. */
export function choice<const Words extends readonly string[]>(words: Words): z.ZodType<Words[number]> {
  const tidy = (input: unknown): unknown =>
    typeof input === 'string' || input === null ? inKnownCase(String(input), words) : input
  return z.preprocess(tidy, z.enum(words))
}

/** Lets a check say where, and what to do. The message follows the place: "parameters.a.default must be…". */
export function report(context: z.RefinementCtx, path: PropertyKey[], message: string): void {
  context.addIssue({ code: 'custom', path, message })
}
