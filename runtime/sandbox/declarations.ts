// The browser's editor uses this module too, so it imports nothing of Node's.
import { BYTES } from './declarations/bytes.ts'
import { DOM } from './declarations/dom.ts'
import { FS } from './declarations/fs.ts'
import { MODULES } from './declarations/modules.ts'
import { STREAMS } from './declarations/streams.ts'
import { WEB } from './declarations/web.ts'

/** What a body may reach. Only `workspace` has `fs`. */
export type Scope = 'global' | 'workspace'

/** TypeScript's `lib` for the language itself. With `dom` or Node's types, editors would offer what is not there. */
export const SANDBOX_LIB: readonly string[] = ['esnext']

/** A .d.ts script of the globals that a body has beyond `SANDBOX_LIB`. `env` is a `SandboxEnv`; the caller declares it and `args`. */
export function sandboxDeclarations(scope: Scope, credentials: readonly string[] = []): string {
  const note = '/** A placeholder. fetch puts the key in its place, in a request to one of the hosts of this tool. */'
  const keys = credentials.map((name) => `  ${note}\n  readonly ${JSON.stringify(name)}: string\n`)
  const env = `interface SandboxEnv {
  /** The tool's name. */
  readonly tool: string
  readonly scope: 'global' | 'workspace'
${keys.join('')}}
`
  return [env, WEB, STREAMS, BYTES, DOM, MODULES, scope === 'workspace' ? FS : ''].join('')
}
