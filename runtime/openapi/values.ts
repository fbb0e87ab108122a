import { type Values, valuesOf } from '../recipe/placeholders.ts'
import type { ApiOperation } from './catalog.ts'

/** An operation's arguments as the values of its request's placeholders. */
export function valuesFor({ defaults, placeholders = {} }: ApiOperation, args: object, config: object): Values {
  const placeholderOf = (name: string): string => (Object.hasOwn(placeholders, name) ? placeholders[name]! : name)
  const placed = Object.entries({ ...defaults, ...args }).map(([name, value]) => [placeholderOf(name), value])
  return valuesOf(Object.fromEntries(placed), config)
}
