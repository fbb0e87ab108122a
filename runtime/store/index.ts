export { type StoredEntry, readEntry } from './entry.ts'
export type { Version } from './history.ts'
export { resolveDshHome } from './home.ts'
export type { Undo } from './journal.ts'
export {
  NAME_PATTERN,
  type ParsedRecord,
  type ToolContent,
  type ToolRecord,
  type ToolState,
  parseRecord,
  schemaOrNone,
} from './record.ts'
export type { DeletedTool, Shelf } from './shelf.ts'
export { Store, listStoredTools } from './store.ts'
