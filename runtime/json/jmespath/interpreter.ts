import { TYPE_EXPREF, TYPE_NUMBER, TYPE_OBJECT, TreeInterpreter } from '@jmespath-community/jmespath'
import { JsonQueryError } from '../errors.ts'
import { spend } from '../pace.ts'
import { projectionError } from '../path/follow.ts'
import { type Numeric, type Value, isNumeric, isObject, typeOf } from '../value.ts'
import { type OperatorName, calculate, negate } from './arithmetic.ts'
import { areEqual, order } from './compare.ts'
import { totalLength, workOfCall } from './cost.ts'
import { FUNCTIONS, type Reference, mismatch } from './functions.ts'
import type { Node } from './syntax.ts'

/** The parts of the library that we extend, with our values in place of its own. It exports only an instance. */
interface Library {
  readonly runtime: {
    readonly _functionTable: Record<string, { _func(args: never[]): Value }>
    callFunction(name: string, args: Value[]): Value
    getTypeName(value: unknown): number | undefined
  }
  visit(node: Node, value: Value): Value
}

type NodeOf<Type> = Extract<Node, { type: Type }>

const LibraryInterpreter = TreeInterpreter.constructor as new () => Library

/** The library's interpreter, taught exact numbers and kept off prototypes. */
class Interpreter extends LibraryInterpreter {
  #root: Value = null
  #maxProjectionItems = 0
  #variables = new Map<string, Value>()

  constructor() {
    super()
    const { runtime } = this
    const libraryTypeOf = runtime.getTypeName.bind(runtime)
    runtime.getTypeName = (value) => {
      if (typeof value === 'function') return TYPE_EXPREF
      if (typeof value === 'symbol') return TYPE_NUMBER
      return isObject(value as Value) ? TYPE_OBJECT : libraryTypeOf(value)
    }
    for (const [name, implementation] of Object.entries(FUNCTIONS)) {
      runtime._functionTable[name]!._func = (args) => implementation(...args)
    }
  }

  run(root: Node, document: Value, maxProjectionItems: number): Value {
    this.#root = document
    this.#maxProjectionItems = maxProjectionItems
    try {
      return this.visit(root, document)
    } finally {
      this.#root = null
    }
  }

  /** Closures stay out of this method: with one in it, every visit would allocate. */
  override visit(node: Node, value: Value): Value {
    spend()
    switch (node.type) {
      case 'Field':
        return isObject(value) && Object.hasOwn(value, node.name) ? value[node.name]! : null
      case 'Comparator':
        return compare(node.name, this.visit(node.left, value), this.visit(node.right, value))
      case 'MultiSelectHash':
        return this.#select(node, value)
      case 'Arithmetic': {
        const operator = String(node.operator).replace('Star', 'Multiply') as OperatorName
        return calculate(operator, this.#number(node.left, value), this.#number(node.right, value))
      }
      case 'Unary':
        return node.operator === 'Minus' ? negate(this.#number(node.operand, value)) : this.#number(node.operand, value)
      case 'Slice':
        // The library counts the UTF-16 units of a string, and then takes its code points.
        return typeof value === 'string'
          ? (super.visit(node, [...value]) as string[]).join('')
          : super.visit(node, value)
      case 'Flatten': {
        const nested = this.visit(node.child, value)
        spend(totalLength(nested))
        return Array.isArray(nested) ? ((nested as unknown[]).flat() as Value[]) : null
      }
      case 'Function':
        return this.#call(node, value)
      case 'ExpressionReference':
        return this.#reference(node.child) as unknown as Value
      case 'Root':
        return this.#root
      case 'Variable':
        if (this.#variables.has(node.name)) return this.#variables.get(node.name)!
        throw new JsonQueryError(
          'INVALID_QUERY',
          `$${node.name} is not defined. Bind it with: let $${node.name} = … in …`,
        )
      case 'LetExpression':
        return this.#withBindings(node, value)
      case 'Projection':
      case 'ValueProjection':
      case 'FilterProjection':
        return this.#limited(super.visit(node, value))
      default:
        return super.visit(node, value)
    }
  }

  #select({ children }: NodeOf<'MultiSelectHash'>, value: Value): Value {
    return Object.fromEntries(children.map((pair) => [pair.name, this.visit(pair.value, value)]))
  }

  #call({ name, children }: NodeOf<'Function'>, value: Value): Value {
    const args = children.map((child) => this.visit(child, value))
    spend(workOfCall(name, args))
    return this.runtime.callFunction(name, args)
  }

  #reference(node: Node): Reference {
    return (element) => this.visit(node, element)
  }

  #number(node: Node, value: Value): Numeric {
    const result = this.visit(node, value)
    if (isNumeric(result)) return result
    throw mismatch(
      `arithmetic needs numbers, but found ${typeOf(result)}. A key with a hyphen goes in double quotes: "x-y".`,
    )
  }

  /** The library would go on in a new interpreter of its own class. */
  #withBindings({ bindings, expression }: NodeOf<'LetExpression'>, value: Value): Value {
    const outer = this.#variables
    const bound = bindings.map(({ variable, reference }) => [variable, this.visit(reference, value)] as const)
    this.#variables = new Map([...outer, ...bound])
    try {
      return this.visit(expression, value)
    } finally {
      this.#variables = outer
    }
  }

  #limited(result: Value): Value {
    const limit = this.#maxProjectionItems
    if (Array.isArray(result) && result.length > limit) throw projectionError(result.length, limit)
    return result
  }
}

function compare(comparator: string, left: Value, right: Value): boolean | null {
  if (comparator === 'EQ' || comparator === 'NE') return areEqual(left, right) === (comparator === 'EQ')
  const difference = order(left, right)
  if (difference === undefined) return null
  if (difference === 0) return comparator === 'LTE' || comparator === 'GTE'
  return difference < 0 === (comparator === 'LT' || comparator === 'LTE')
}

const interpreter = new Interpreter()

export function evaluate(root: Node, document: Value, maxProjectionItems: number): Value {
  try {
    return interpreter.run(root, document, maxProjectionItems)
  } catch (error) {
    if (error instanceof JsonQueryError) throw error
    const { message } = error as Error
    if (!message.startsWith('Invalid type: ')) throw new JsonQueryError('INVALID_QUERY', `the query failed: ${message}`)
    const hint = message.includes('type null')
      ? ' A missing key gives null: check the name, or give a fallback with ||.'
      : ''
    throw mismatch(message.slice('Invalid type: '.length) + hint)
  }
}
