// How often search has the wanted operation among its first five.
import { ok } from 'node:assert'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Catalog } from '../../../../runtime/openapi/catalog.ts'
import { SearchIndex } from '../../../../runtime/openapi/search.ts'

export interface Outcome {
  readonly request: string
  readonly wasTunedOn: boolean
  readonly isFound: boolean
}

export function searchOutcomes(catalogs: ReadonlyMap<string, Catalog>): Outcome[] {
  const sections = readFileSync(join(import.meta.dirname, 'requests.txt'), 'utf8')
    .split(/^\[/m)
    .slice(1)
  return sections.flatMap((section) => {
    const [document = '', lines = ''] = section.split(']\n')
    const operations = catalogs.get(document)?.operations
    if (!operations) return []
    const index = new SearchIndex(operations)
    return lines.split('--\n').flatMap((half, position) =>
      half
        .split('\n')
        .filter(Boolean)
        .map((line) => {
          const [request = '', label = ''] = line.split(' => ')
          const pattern = new RegExp(
            `^${label.replaceAll('.', '\\.').replaceAll('{}', '\\{[^/]*\\}').replace(/[~*]/g, '.*')}$`,
          )
          ok(
            operations.some(({ route }) => pattern.test(route)),
            `${document} has no ${label}`,
          )
          const isFound = index
            .search(request)
            .operations.slice(0, 5)
            .some(({ route }) => pattern.test(route))
          return { request, wasTunedOn: position === 0, isFound }
        }),
    )
  })
}
