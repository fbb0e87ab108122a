import type { Guest } from './guest.ts'

type Method<This> = (this: This, ...args: unknown[]) => unknown

/** Hands to the process each built-in whose answer depends on the locale or the time zone: the engine's would differ. */
export function localeModule({ host, load }: Guest): object {
  const NativeDate = Date
  const { getTime, setTime } = Date.prototype
  const pack = (values: unknown[]): string => load('pack').pack(values)
  const inNode = (name: string, ...values: unknown[]): unknown => host('builtIn', name, pack(values))

  function replace<This>(
    prototype: This,
    names: string,
    make: (name: string, native: Method<This>) => Method<This>,
  ): void {
    const methods = prototype as Record<string, Method<This>>
    for (const name of names.split(' ')) methods[name] = make(name, methods[name] as Method<This>)
  }

  function forward(name: string): Method<{ valueOf(): unknown }> {
    return function (...args) {
      return inNode(name, this instanceof NativeDate ? this : this.valueOf(), ...args)
    }
  }

  function eachToLocaleString(this: ArrayLike<unknown>, ...args: unknown[]): string {
    return Array.from(
      this,
      (item) => (item as { toLocaleString: Method<unknown> } | null)?.toLocaleString(...args) ?? '',
    ).join()
  }

  replace(Number.prototype, 'toLocaleString', forward)
  replace(BigInt.prototype, 'toLocaleString', forward)
  replace(String.prototype, 'toLocaleLowerCase toLocaleUpperCase', forward)
  replace(Array.prototype, 'toLocaleString', () => eachToLocaleString)
  replace(Object.getPrototypeOf(Uint8Array.prototype) as unknown[], 'toLocaleString', () => eachToLocaleString)
  String.prototype.localeCompare = function (this: string, other: unknown, ...setup: unknown[]): number {
    return host('compare', setup.length > 0 ? pack(setup) : '[]', `${this}`, `${other}`)
  }

  replace(
    Date.prototype,
    'toLocaleString toLocaleDateString toLocaleTimeString toString toDateString toTimeString',
    forward,
  )
  // The engine misplaces a local time that lies within hours of a daylight saving change.
  replace(
    Date.prototype,
    'setFullYear setMonth setDate setHours setMinutes setSeconds',
    (name) =>
      function (...args) {
        return setTime.call(this, inNode(name, this, ...args.map(Number)) as number)
      },
  )
  // It also rounds a zone's offset to minutes, and until 1972 some zones had seconds.
  replace(
    Date.prototype,
    'getFullYear getMonth getDate getDay getHours getMinutes getSeconds getTimezoneOffset',
    (name, native) =>
      function () {
        return getTime.call(this) > 7e10 ? native.call(this) : inNode(name, this)
      },
  )

  /** The engine reads these as Node does. What Node makes of any other text is V8's own business. */
  const PLAIN_ISO = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])(T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{3})?Z)?$/
  const nativeParse = Date.parse
  const parse = (text: unknown): number =>
    PLAIN_ISO.test(`${text}`) ? nativeParse(`${text}`) : host('parseDate', `${text}`)

  function SandboxDate(...args: unknown[]): Date | string {
    if (!new.target) return new NativeDate().toString()
    if (args.length > 1) args = [host('localTime', ...args.slice(0, 7).map(Number))]
    else if (typeof args[0] === 'string') args = [parse(args[0])]
    return Reflect.construct(NativeDate, args, new.target) as Date
  }
  Object.defineProperties(SandboxDate, Object.getOwnPropertyDescriptors(Object.assign(NativeDate, { parse })))
  Date.prototype.constructor = SandboxDate
  Object.assign(globalThis, { Date: SandboxDate })
  return {}
}
