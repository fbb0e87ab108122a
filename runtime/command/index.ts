export { type CommandRecipe, commandTool } from './tool.ts'
