export { fill, valuesOf } from './placeholders.ts'
export { type Reading, type ReadingSpec, readOutput } from './reading.ts'
