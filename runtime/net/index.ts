export { readBody } from './body.ts'
export { type FetchPolicy, type FetchRequest, guardedFetch } from './fetch.ts'
