// The everyday part of jq, which models type from habit. It shares its exact numbers and its limits with JMESPath.
import type { Limits } from '../limits.ts'
import type { CompiledQuery } from '../query.ts'
import { KeyOfArrayError, each, pipe } from './filters.ts'
import { collected, parseProgram } from './parser.ts'

export function compileJq(query: string, limits: Limits): CompiledQuery {
  const { filter, isStream } = parseProgram(query, limits)
  return (document) => {
    try {
      const outputs = collected(filter, document, limits)
      return isStream || outputs.length !== 1 ? outputs : outputs[0]!
    } catch (error) {
      // jq runs a program on each record of a log and each document of a YAML file, which here make one array.
      if (error instanceof KeyOfArrayError && error.array === document)
        return collected(pipe(each, filter), document, limits)
      throw error
    }
  }
}
