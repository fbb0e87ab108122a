import type { LibraryName } from '../libraries.ts'
import type { Wire } from '../protocol.ts'
import type { GUEST_MODULES } from './modules.ts'

export type ModuleName = keyof typeof GUEST_MODULES

/** The one way out of the context: a synchronous call to the process around it. */
export type Host = <Result = Wire>(operation: string, ...args: Wire[]) => Result

/** Called when a timer fires or an answer comes. `failure` is a `ServiceError` as JSON. */
export type Callback = (value: never, failure?: string) => void

/** What each module in this folder is given. */
export interface Guest {
  readonly host: Host
  /** What the process calls back, by the id that it was given. */
  readonly callbacks: Map<number, Callback>
  nextId(): number
  load<Name extends ModuleName>(name: Name): ReturnType<(typeof GUEST_MODULES)[Name]>
  library<Exports>(name: LibraryName): Exports
  /** The process's error as one of this context's own. */
  errorOf(failure: string): Error
}
