import type { Wire } from '../protocol.ts'
import type { GUEST_MODULES } from './modules.ts'

export type ModuleName = keyof typeof GUEST_MODULES
export type Callback = (...args: never[]) => void

/** The one way out of the engine: a synchronous call to the process around it. */
export type Host = <Result = Wire>(operation: string, ...args: (Wire | Callback)[]) => Result

/** What each module in this folder is given. */
export interface Guest {
  readonly host: Host
  load<Name extends ModuleName>(name: Name): ReturnType<(typeof GUEST_MODULES)[Name]>
}
