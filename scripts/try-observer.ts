// A plugin that `try` adds to its dsh.
import { writeFileSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { printFailures } from './print-failures.ts'

/** dsh exits 0 after a tool error, and a good result may begin with "Error: " too, so `try` asks the pipeline. */
export function apply(ctx: Context, { file }: { file: string }): void {
  ctx.effect(printFailures)
  ctx.on('tools/result', (_exec, result) => void writeFileSync(file, result.isError ? 'failed' : 'succeeded'))
}
