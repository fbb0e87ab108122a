// Reads an operation's path. Generators leave their router's notation in it: `/pets/:id`, `{id:[0-9]+}`, `{+name}`, `{?page}`.
import { type Node, nodeOf, textOf } from './document.ts'

export interface Address {
  /** With a plain `{name}` for each parameter. */
  readonly path: string
  readonly search: string
  readonly names: readonly string[]
  /** The names that the notation marks as standing for several segments. */
  readonly spanning: readonly string[]
}

const BRACES = /\{([^{}]+)\}/g
const ROUTER_MARKS = /^[+*]+|[+*]$|[:=].*/g
/** As in `{+name}`, `{proxy+}`, `{*rest}`, `{name=shelves/...}` or `{file:path}`. */
const SPANNING_MARK = /^[+*]|^\w+[+*]$|=.*(\/|\*\*)|:path$/
/** How gRPC's gateways write the `pattern` of a resource's name: a word, a slash and any text. */
const RESOURCE_PATTERN = /\w\/(\[\^\/\]|\.)[+*]/

export function addressOf(written: string, parameters: readonly Node[]): Address {
  const isDeclared = (name: string): boolean =>
    parameters.some((parameter) => parameter.in === 'path' && parameter.name === name)
  const spanning: string[] = []
  const plain = written
    .replace(/\{[?&#][^{}]*\}/g, '')
    .replace(/(?<=\/):(\w+)/g, (whole, name: string) => (isDeclared(name) ? `{${name}}` : whole))
    .replace(BRACES, (_whole, inner: string) => {
      const name = isDeclared(inner) ? inner : inner.replace(ROUTER_MARKS, '') || inner
      if (SPANNING_MARK.test(inner)) spanning.push(name)
      return `{${name}}`
    })
  const [, path = '', search = ''] = /^([^?#]*)\??([^#]*)/.exec(plain) ?? []
  return { path, search, names: Array.from(path.matchAll(BRACES), ([, name = '']) => name), spanning }
}

/** Whether a path parameter's slashes part segments, as in gRPC's `shelves/1/books/2`. Encoded, they would match no route. */
export function spansSegments(parameter: Node, { spanning }: Address): boolean {
  const isMarked = parameter.allowReserved === true || parameter['x-ms-skip-url-encoding'] === true
  const isResourceName = RESOURCE_PATTERN.test(textOf(nodeOf(parameter.schema).pattern))
  return isMarked || isResourceName || spanning.includes(textOf(parameter.name))
}
