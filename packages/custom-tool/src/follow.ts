import { type Context, confinerOf } from '@dsh-kit/runtime/host'
import { holdSandbox } from '@dsh-kit/runtime/sandbox'
import type { Catalog } from './catalog.ts'

/** Polling also sees folders that do not exist yet, and homes on network drives. It costs one stat a tool. */
const POLL_MS = 400
/** A sandbox that started sooner would compete with the rest of the boot. A call that comes first starts its own. */
const WARM_AFTER_MS = 1500

/** Keeps the host in step with other processes and hand edits, and a sandbox warm while there is a tool to run. */
export function follow(ctx: Context, catalog: Catalog): void {
  ctx.effect(() => {
    let release: (() => void) | undefined
    const warmAt = performance.now() + WARM_AFTER_MS
    const poll = (): void => {
      const isWanted = catalog.refresh() && performance.now() > warmAt
      if (isWanted) return void (release ??= holdSandbox(catalog.config, confinerOf(ctx)))
      release?.()
      release = undefined
    }
    poll()
    const timer = setInterval(poll, POLL_MS).unref()
    return () => {
      clearInterval(timer)
      release?.()
    }
  })
}
