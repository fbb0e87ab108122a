// What the user has narrowed the list to, and where in it they are. It outlives the editor and the dialog.
import type { ListedTool } from '../src/protocol.ts'
import { cell } from './cell.ts'

export type Filter = 'filterAll' | 'filterOn' | 'filterOff' | 'filterBroken' | 'filterModel'

export const FILTERS: Record<Filter, (tool: ListedTool) => boolean> = {
  filterAll: () => true,
  filterOn: ({ enabled, problem }) => enabled && !problem,
  filterOff: ({ enabled }) => !enabled,
  filterBroken: ({ problem }) => problem !== undefined,
  filterModel: ({ source }) => source === 'model',
}

export const narrowing = cell<{ readonly query: string; readonly filter: Filter }>({ query: '', filter: 'filterAll' })

export const place: { scrollTop: number; toolId?: string } = { scrollTop: 0 }

export function matches(query: string, tool: Pick<ListedTool, 'name' | 'description' | 'workspace'>): boolean {
  const text = `${tool.name} ${tool.description} ${tool.workspace ?? ''}`.toLowerCase()
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word))
}
