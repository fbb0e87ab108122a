import { type Values, namesIn, valuesOf } from '../recipe/placeholders.ts'
import type { ApiOperation } from './catalog.ts'

/** An operation's arguments as the values of its request's placeholders. */
export function valuesFor(
  { defaults, placeholders = {}, request }: ApiOperation,
  args: object,
  config: object,
): Values {
  const placeholderOf = (name: string): string => (Object.hasOwn(placeholders, name) ? placeholders[name]! : name)
  const placed = Object.entries({ ...defaults, ...args }).map(([name, value]) => [placeholderOf(name), value] as const)
  // In a query, a header or a cookie, a server would read null as an empty text. It means that there is no value.
  const keepsNull = (name: string): boolean => request.body === `{${name}}` || namesIn(request.path).includes(name)
  return valuesOf(Object.fromEntries(placed.filter(([name, value]) => value !== null || keepsNull(name))), config)
}
