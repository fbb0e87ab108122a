import type { Guest } from './guest.ts'

type Method = (this: unknown, ...args: unknown[]) => unknown

/**
 * A formatter holds much native memory that V8 does not count, so V8 sees no reason to free dropped ones, and a loop of
 * `toLocaleString(locale, options)` would reach the memory limit. This lets the process collect them as they pile up.
 */
export function intlModule({ host }: Guest): { readonly Intl: object; keepCollator(code: string): void } {
  const BETWEEN_CHECKS = 128
  const original = Intl
  let made = 0

  function count(): void {
    if (++made % BETWEEN_CHECKS === 0) host('sweep')
  }

  // V8 itself keeps the formatter for a call without options.
  function countWithOptions(prototype: object, name: string): void {
    const method = Reflect.get(prototype, name) as Method
    Reflect.set(prototype, name, function (this: unknown, locales: unknown, options: unknown): unknown {
      if (options !== undefined || typeof locales === 'object') count()
      return method.call(this, locales, options)
    })
  }
  for (const { prototype } of [Number, BigInt, Date]) countWithOptions(prototype, 'toLocaleString')
  for (const name of ['toLocaleDateString', 'toLocaleTimeString']) countWithOptions(Date.prototype, name)

  /** A sort compares so often that one collator is kept for it. Any wrapper would slow a sort without options. */
  function keepCollator(code: string): void {
    if (!code.includes('localeCompare') || !/numeric|sensitivity|caseFirst|ignorePunctuation|collation/.test(code))
      return
    const { Collator } = original
    const { localeCompare } = String.prototype
    let kept: { settings: string; collator: Intl.Collator } | undefined
    String.prototype.localeCompare = function (this: string, other: string, locales?: string, options?: object) {
      if (options === undefined) return localeCompare.call(this, other, locales)
      const settings = `${locales} ${JSON.stringify(options)}`
      if (kept?.settings !== settings) {
        count()
        kept = { settings, collator: new Collator(locales, options) }
      }
      return kept.collator.compare(this, other)
    } as string['localeCompare']
  }

  const counting: ProxyHandler<Method & (new () => object)> = {
    apply: (target, receiver, args) => (count(), Reflect.apply(target, receiver, args)),
    construct: (target, args, kind) => (count(), Reflect.construct(target, args, kind) as object),
  }

  function countedIntl(): object {
    for (const name of Object.getOwnPropertyNames(original).filter((member) => /^[A-Z]/.test(member))) {
      const counted = new Proxy(Reflect.get(original, name), counting)
      Reflect.set(original, name, counted)
      Reflect.set(counted.prototype, 'constructor', counted)
    }
    const segmenter = original.Segmenter.prototype
    Reflect.set(segmenter, 'segment', new Proxy(segmenter.segment as never, counting))
    return original
  }

  return {
    keepCollator,
    get Intl() {
      return countedIntl()
    },
  }
}
