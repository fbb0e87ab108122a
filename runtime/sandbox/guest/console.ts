import type { Guest } from './guest.ts'

interface ConsoleModule {
  readonly console: Record<string, (...values: never[]) => void>
  format(values: readonly unknown[]): string
}

export function consoleModule({ host, load }: Guest): ConsoleModule {
  const MAX_ITEMS = 100
  const counts = new Map<string, number>()
  const starts = new Map<string, number>()

  function format(values: readonly unknown[]): string {
    if (values.length === 1 && typeof values[0] === 'string') return values[0]
    return host<string>('format', load('pack').pack(values, MAX_ITEMS))
  }

  function writer(level: string): (...values: unknown[]) => void {
    return (...values) => host('log', level, format(values))
  }

  const log = writer('log')
  const error = writer('error')
  const timeLog = (label = 'default'): void => log(`${label}: ${Date.now() - (starts.get(label) ?? NaN)}ms`)
  const group = (...values: unknown[]): void => (values.length > 0 ? log(...values) : undefined)
  const console = {
    log,
    error,
    info: writer('info'),
    warn: writer('warn'),
    debug: writer('debug'),
    trace: writer('debug'),
    dir: (value: unknown) => log(value),
    table: (value: unknown) => log(value),
    assert: (holds: unknown, ...values: unknown[]) => (holds ? undefined : error('Assertion failed', ...values)),
    clear() {},
    group,
    groupCollapsed: group,
    groupEnd() {},
    count: (label = 'default') => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void starts.set(label, Date.now()),
    timeLog,
    timeEnd: timeLog,
  }
  return { console, format }
}
