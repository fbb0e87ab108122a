// The kit ships as TypeScript, which Node refuses to strip under node_modules.
import { readFileSync } from 'node:fs'
import module from 'node:module'

const kit = new URL('..', import.meta.url).href

if (kit.includes('/node_modules/')) {
  const [printWarning] = process.listeners('warning')
  process
    .removeAllListeners('warning')
    .on('warning', (warning) => warning.name === 'ExperimentalWarning' || printWarning?.(warning))
  module.registerHooks({
    load(url, context, next) {
      if (!url.startsWith(kit) || !url.endsWith('.ts')) return next(url, context)
      return {
        format: 'module',
        source: module.stripTypeScriptTypes(readFileSync(new URL(url), 'utf8')),
        shortCircuit: true,
      }
    },
  })
}
