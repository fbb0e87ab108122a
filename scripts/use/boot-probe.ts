// A plugin that `use` adds to one boot of the user's profile. It reports how each row has fared.
import { writeFileSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'

interface Entry {
  readonly options: { id: string }
  readonly disabled: boolean
  readonly fiber?: { state: number }
}

interface Loader {
  await(): Promise<void>
  entries(): Iterable<Entry>
}

export type RowState = 'active' | 'disabled' | 'failed'

const ACTIVE = 2
/** dsh checks its other rows, and starts to watch its patches, after they have loaded. Either may still stop it. */
const SETTLE_MS = 300
const ORPHAN_MS = 10_000

export function apply(ctx: Context, { file }: { file: string }): void {
  const loader = ctx.get('loader') as Loader
  function report(): void {
    // Later hosts boot without a row that fails, so the boot alone proves nothing.
    const states = [...loader.entries()].map((entry) => [entry.options.id, stateOf(entry)])
    writeFileSync(file, JSON.stringify(Object.fromEntries(states)))
    // `use` stops this dsh now, unless it was killed itself.
    setTimeout(() => process.exit(0), ORPHAN_MS).unref()
  }
  ctx.effect(() => {
    let timer: NodeJS.Timeout | undefined
    loader.await().then(
      () => (timer = setTimeout(report, SETTLE_MS)),
      () => {},
    )
    return () => clearTimeout(timer)
  })
}

function stateOf({ disabled, fiber }: Entry): RowState {
  if (disabled) return 'disabled'
  return fiber?.state === ACTIVE ? 'active' : 'failed'
}
