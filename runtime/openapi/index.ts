export { type Api, openApi } from './tools.ts'
