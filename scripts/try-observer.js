import { writeFileSync } from 'node:fs'

// dsh exits 0 after a tool error, and a good result may begin with "Error: " too, so `try` asks the pipeline.
export function apply(ctx, { file }) {
  ctx.on('tools/result', (_exec, result) => writeFileSync(file, result.isError ? 'failed' : 'succeeded'))
}
