export type { Answer } from './answer.ts'
export type { Limits } from './limits.ts'
export type { Syntax } from './query.ts'
export { type TextQuery, queryJsonText } from './run.ts'
