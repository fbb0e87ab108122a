export { fill, valuesOf } from './placeholders.ts'
export { type Reading, type ReadingSpec, needsWholeOutput, readOutput } from './reading.ts'
