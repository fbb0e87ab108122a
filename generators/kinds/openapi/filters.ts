// Picks the operations that the author's `include` and `exclude` ask for.
import type { Route } from './routes.ts'

/** Whether a glob matches the operation's id, its route or one of its tags. `*` is any text, slashes too, and `?` one character. */
function matcherOf(glob: string): (route: Pick<Route, 'id' | 'route' | 'tags'>) => boolean {
  const source = glob
    .trim()
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*')
    .replace(/\s+/g, ' ')
  const pattern = new RegExp(`^${source}$`, 'isu')
  return ({ id, route, tags }) =>
    [id, route, route.slice(route.indexOf(' ') + 1), ...tags].some((name) => pattern.test(name))
}

export interface Filters {
  readonly include: readonly string[]
  readonly exclude: readonly string[]
}

/** `report` hears of each glob that matches nothing, which is most likely a slip. */
export function chosenRoutes(
  routes: readonly Route[],
  filters: Filters,
  report: (list: keyof Filters, index: number, problem: string) => void,
): Route[] {
  const matchersOf = (list: keyof Filters): ReturnType<typeof matcherOf>[] =>
    filters[list].map((glob, index) => {
      const matches = matcherOf(glob)
      if (!routes.some(matches)) {
        const tags = [...new Set(routes.flatMap((route) => route.tags))].slice(0, 50).join(', ') || 'none'
        report(
          list,
          index,
          `${JSON.stringify(glob)} matches no tag, operation id or "METHOD /path". Change it or remove it. The tags are: ${tags}.`,
        )
      }
      return matches
    })
  const [include, exclude] = [matchersOf('include'), matchersOf('exclude')]
  return routes.filter(
    (route) =>
      (include.length === 0 || include.some((matches) => matches(route))) && !exclude.some((matches) => matches(route)),
  )
}
