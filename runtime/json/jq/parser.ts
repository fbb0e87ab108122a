import { negate } from '../arithmetic.ts'
import { mismatch } from '../errors.ts'
import { LimitError, type Limits } from '../limits.ts'
import { projectionError } from '../path/follow.ts'
import { type Value, isNumeric, numberWritten, typeOf } from '../value.ts'
import { BUILTINS, DEFINITIONS } from './builtins.ts'
import * as filters from './filters.ts'
import { type Filter, constant, identity, paired, pipe } from './filters.ts'
import { LEVELS, arithmetic, total } from './operators.ts'
import { isDottedName, isString, partsOfString, tokensOf, unreadable } from './tokens.ts'

const KEYWORDS = new Map<string, Value>(Object.entries({ true: true, false: false, null: null }))
/** These may give no output, or several. */
const STREAMING = /^(?:select|empty|values|arrays|objects|strings|numbers|limit)$/
/** In an object, a comma ends a value. */
const LEVEL_AFTER_COMMA = 2

export interface Program {
  readonly filter: Filter
  /** Whether the number of its outputs depends on the document. */
  readonly isStream: boolean
}

/** `parameters` are the arguments of a function that is written in jq. */
export function parseProgram(text: string, limits: Limits, parameters: readonly Filter[] = []): Program {
  return new Parser(text, limits, parameters).program()
}

class Parser {
  readonly #tokens: string[]
  readonly #limits: Limits
  readonly #parameters: readonly Filter[]
  #at = 0
  #depth = 0
  #isStream = false

  constructor(text: string, limits: Limits, parameters: readonly Filter[]) {
    this.#tokens = tokensOf(text)
    this.#limits = limits
    this.#parameters = parameters
  }

  program(): Program {
    const filter = this.#expression()
    if (this.#next !== '') this.#unexpected()
    return { filter, isStream: this.#isStream }
  }

  get #next(): string {
    return this.#tokens[this.#at] ?? ''
  }

  #take(token: string): boolean {
    if (this.#next !== token) return false
    this.#at++
    return true
  }

  #expect(token: string): void {
    if (!this.#take(token)) this.#unexpected()
  }

  #unexpected(): never {
    const cause = this.#next === '' ? 'it ends too early' : `${this.#next} is not expected there`
    throw unreadable(`${cause}. Variables, assignments, reduce, def and @formats are not supported`)
  }

  #expression(level: number = 0): Filter {
    const operators = LEVELS[level]
    if (!operators) return this.#signed()
    let filter = this.#expression(level + 1)
    for (let combine; (combine = operators.get(this.#next));) {
      if (this.#tokens[this.#at++] === ',') this.#isStream = true
      filter = combine(filter, this.#expression(level + 1))
    }
    return filter
  }

  /** An expression whose outputs are used up where it stands, so that it makes no stream of the program. */
  #enclosed(): Filter {
    const wasStream = this.#isStream
    const filter = this.#expression()
    this.#isStream = wasStream
    return filter
  }

  #signed(): Filter {
    const { maxPathDepth } = this.#limits
    if (++this.#depth > maxPathDepth && this.#parameters.length === 0) {
      throw new LimitError('maxPathDepth', maxPathDepth, 'the query is nested too deeply', 'Shorten it.')
    }
    const filter = this.#take('-') ? pipe(this.#signed(), negated) : this.#withSteps(this.#term())
    this.#depth--
    return filter
  }

  #term(): Filter {
    const token = this.#next
    if (isDottedName(token) || (token === '.' && isString(this.#tokens[this.#at + 1]))) return identity
    if (this.#take('.')) return identity
    if (this.#take('..')) return this.#streaming(filters.recurse)
    if (this.#take('[')) return this.#array()
    if (this.#take('{')) return this.#object()
    if (this.#take('if')) return this.#conditional()
    if (this.#take('(')) return this.#closedBy(')', this.#expression())
    if (isString(token)) return this.#string()
    if (!/^[\p{L}\d_]/u.test(token)) this.#unexpected()
    this.#at++
    if (KEYWORDS.has(token)) return constant(KEYWORDS.get(token) ?? null)
    return /^\d/.test(token) ? constant(numberWritten(token)) : this.#call(token)
  }

  #closedBy(token: string, filter: Filter): Filter {
    this.#expect(token)
    return filter
  }

  #streaming(filter: Filter): Filter {
    this.#isStream = true
    return filter
  }

  /** The keys, indices and slices after a term. */
  #withSteps(term: Filter): Filter {
    let filter = this.#mayBeOptional(term)
    for (;;) {
      if (isDottedName(this.#next)) {
        const key = this.#tokens[this.#at++]!.slice(1)
        filter = pipe(filter, this.#mayBeOptional(filters.member(key)))
      } else if (this.#take('.') && this.#next !== '[') {
        filter = this.#indexed(filter, isString(this.#next) ? this.#string() : this.#unexpected(), filters.member)
      } else if (this.#take('[')) filter = this.#inBrackets(filter)
      else return filter
    }
  }

  #mayBeOptional(filter: Filter): Filter {
    return this.#take('?') ? filters.optional(filter) : filter
  }

  #inBrackets(term: Filter): Filter {
    if (this.#take(']')) return pipe(term, this.#streaming(this.#mayBeOptional(filters.each)))
    const from = this.#next === ':' ? constant(null) : this.#expression()
    if (!this.#take(':')) return this.#indexed(term, this.#closedBy(']', from), filters.member)
    const to = this.#closedBy(']', this.#next === ']' ? constant(null) : this.#expression())
    const bounds = paired(from, to, (...pair) => pair)
    return this.#indexed(term, bounds, filters.slice)
  }

  /** An index is worked out from the input, and not from the term. */
  #indexed(term: Filter, index: Filter, stepTo: (index: Value) => Filter): Filter {
    const guarded = this.#take('?') ? filters.optional : (step: Filter) => step
    return (input, emit) => index(input, (value) => pipe(term, guarded(stepTo(value)))(input, emit))
  }

  #array(): Filter {
    if (this.#take(']')) return constant([])
    const elements = this.#closedBy(']', this.#enclosed())
    return (input, emit) => emit(collected(elements, input, this.#limits))
  }

  #object(): Filter {
    let filter = constant({})
    while (!this.#take('}')) {
      const key = this.#key()
      const value = this.#take(':') ? this.#objectValue() : paired(identity, key, filters.memberAt)
      const entry = paired(value, key, (content, name) => {
        if (typeof name === 'string') return { [name]: content }
        throw mismatch(`a key must be a string, but found ${typeOf(name)}.`)
      })
      filter = paired(entry, filter, (added, object) => total([object, added]))
      if (this.#next !== '}') this.#expect(',')
    }
    return filter
  }

  #key(): Filter {
    if (this.#take('(')) return this.#closedBy(')', this.#expression())
    if (isString(this.#next)) return this.#string()
    return /^[\p{L}_]/u.test(this.#next) ? constant(this.#tokens[this.#at++]!) : this.#unexpected()
  }

  #objectValue(): Filter {
    const value = this.#expression(LEVEL_AFTER_COMMA)
    return this.#take('|') ? pipe(value, this.#objectValue()) : value
  }

  #conditional(): Filter {
    const condition = this.#closedBy('then', this.#expression())
    const whenTrue = this.#expression()
    if (this.#take('elif')) return filters.conditional(condition, whenTrue, this.#conditional())
    const whenFalse = this.#take('else') ? this.#expression() : identity
    return this.#closedBy('end', filters.conditional(condition, whenTrue, whenFalse))
  }

  #string(): Filter {
    let filter = constant('')
    for (const part of partsOfString(this.#tokens[this.#at++]!)) {
      const text = 'code' in part ? parseProgram(`${part.code} | tostring`, this.#limits).filter : constant(part.text)
      filter = paired(filter, text, (...texts) => total(texts))
    }
    return filter
  }

  #call(name: string): Filter {
    const parameter = this.#parameters['fg'.indexOf(name)]
    if (parameter && name.length === 1) return parameter
    const args: Filter[] = []
    if (this.#take('(')) {
      do args.push(this.#enclosed())
      while (this.#take(';'))
      this.#expect(')')
    }
    if (STREAMING.test(name)) this.#isStream = true
    const signature = `${name}/${args.length}`
    const definition = DEFINITIONS[signature]
    const builtin = BUILTINS[signature]
    if (definition) return parseProgram(definition, this.#limits, args).filter
    if (builtin) return builtin(args as [Filter, Filter], this.#limits)
    const names = Object.keys({ ...BUILTINS, ...DEFINITIONS }).sort()
    throw unreadable(`there is no function ${signature}. Use one of: ${names.join(', ')}`)
  }
}

export function collected(filter: Filter, input: Value, { maxProjectionItems }: Limits): Value[] {
  const outputs: Value[] = []
  filter(input, (output) => {
    if (outputs.push(output) > maxProjectionItems) throw projectionError(outputs.length, maxProjectionItems)
  })
  return outputs
}

const negated: Filter = (input, emit) => emit(isNumeric(input) ? negate(input) : arithmetic('Minus', 0, input))
