export { readBody } from './body.ts'
export { type FetchPolicy, type FetchRequest, type Hop, guardedFetch } from './fetch.ts'
