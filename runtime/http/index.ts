export { type HttpRecipe, httpTool } from './tool.ts'
