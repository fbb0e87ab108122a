import { LimitError } from '../limits.ts'
import { type Value, isListOfNumbers } from '../value.ts'

export function nestingError(maxNesting: number): LimitError {
  return new LimitError('maxNesting', maxNesting, 'the document is nested too deeply', 'Query a flatter document.')
}

export function checkNesting(documents: Value[], maxNesting: number): void {
  if (isDeeper(documents, maxNesting)) throw nestingError(maxNesting)
}

function isDeeper(container: Value & object, levelsLeft: number): boolean {
  if (levelsLeft < 0) return true
  if (Array.isArray(container)) {
    if (isListOfNumbers(container)) return false
    for (let index = 0; index < container.length; index++) {
      const child = container[index]
      if (typeof child === 'object' && child !== null && isDeeper(child, levelsLeft - 1)) return true
    }
  } else {
    for (const key in container) {
      const child = container[key]
      if (typeof child === 'object' && child !== null && isDeeper(child, levelsLeft - 1)) return true
    }
  }
  return false
}
