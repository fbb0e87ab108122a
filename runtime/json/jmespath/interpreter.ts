import {
  TYPE_ANY,
  TYPE_ARRAY,
  TYPE_EXPREF,
  TYPE_NULL,
  TYPE_NUMBER,
  TYPE_OBJECT,
  TYPE_STRING,
  TreeInterpreter,
} from '@jmespath-community/jmespath'
import { type OperatorName, calculate, negate } from '../arithmetic.ts'
import { areEqual, order } from '../compare.ts'
import { JsonQueryError, invalidQuery, mismatch } from '../errors.ts'
import { DEFAULT_LIMITS, type Limits } from '../limits.ts'
import { spend } from '../pace.ts'
import { projectionError } from '../path/follow.ts'
import { type Numeric, type Value, isNumeric, isObject, typeOf } from '../value.ts'
import { findKey, fromJson, unique } from './additions.ts'
import { totalLength, workOfCall } from './cost.ts'
import { type DoubtfulName, Readings } from './doubtful-names.ts'
import { FUNCTIONS, type Reference } from './functions.ts'
import { Misfits } from './misfits.ts'
import type { Node, NodeOf } from './syntax.ts'

/** The parts of the library that we extend, with our values in place of its own. They are private, so its version is pinned. */
interface Library {
  readonly runtime: {
    readonly _functionTable: Record<string, { _func(args: never[]): Value; _signature: { types: number[] }[] }>
    callFunction(name: string, args: Value[]): Value
    getTypeName(value: unknown): number | undefined
  }
  visit(node: Node, value: Value): Value
}

type Projection = Extract<Node, { left: Node }>

const LibraryInterpreter = TreeInterpreter.constructor as new () => Library

/** The library's interpreter, taught exact numbers and kept off prototypes. */
class Interpreter extends LibraryInterpreter {
  #root: Value = null
  #limits = DEFAULT_LIMITS
  #readings = new Readings()
  #misfits = new Misfits()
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
    const add = (name: string, parameters: number[][], implementation: (...args: never[]) => Value): void => {
      const signature = parameters.map((types) => ({ types }))
      runtime._functionTable[name] = { _func: (args) => implementation(...args), _signature: signature }
    }
    add('find_key', [[TYPE_ANY], [TYPE_STRING]], (root: Value, key: string) => findKey(root, key, this.#limits))
    add('from_json', [[TYPE_STRING, TYPE_NULL]], (text: string | null) => fromJson(text, this.#limits))
    add('unique', [[TYPE_ARRAY]], unique)
  }

  run(root: Node, document: Value, limits: Limits, notes: string[]): Value {
    const readings = new Readings()
    this.#root = document
    this.#limits = limits
    this.#readings = readings
    try {
      let result: Value
      do {
        readings.isStale = false
        this.#misfits = new Misfits()
        result = this.visit(root, document)
      } while (readings.isStale)
      readings.refuseUnknown()
      notes.push(...readings.notes(), ...this.#misfits.notes())
      return result
    } catch (error) {
      throw explained(error as Error, this.#misfits.notes())
    } finally {
      this.#root = null
    }
  }

  /** Closures stay out of this method: with one in it, every visit would allocate. */
  override visit(node: Node | DoubtfulName, value: Value): Value {
    spend()
    switch (node.type) {
      case 'Field':
        return isObject(value) && Object.hasOwn(value, node.name) ? value[node.name]! : null
      case 'Literal':
        return node.value as Value
      case 'DoubtfulName':
        return this.#readings.read(node, value)
      case 'Comparator':
        return this.#compare(node, value)
      case 'MultiSelectHash':
        return this.#select(node, value)
      case 'Arithmetic':
        return calculate(node.operator as OperatorName, this.#number(node.left, value), this.#number(node.right, value))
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
        throw invalidQuery(`$${node.name} is not defined. Bind it with: let $${node.name} = … in …`)
      case 'LetExpression':
        return this.#withBindings(node, value)
      case 'Projection':
      case 'ValueProjection':
      case 'FilterProjection':
        return this.#project(node, value)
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
    const remedy = Array.isArray(result)
      ? 'To calculate for each element, write map(&(price * `2`), items).'
      : 'A key with a hyphen or another sign goes in double quotes: "x-y".'
    throw mismatch(`arithmetic needs numbers, but found ${typeOf(result)}. ${remedy}`)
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

  #compare(node: NodeOf<'Comparator'>, value: Value): Value {
    const left = this.visit(node.left, value)
    const right = this.visit(node.right, value)
    this.#misfits.compared(node, left, right)
    return compare(node.name, left, right)
  }

  /** The library is given the subject as a literal, so that it is worked out once and we see it too. */
  #project(node: Projection, value: Value): Value {
    if (node.left.type === 'IndexExpression' && node.left.right.type === 'Slice')
      return this.#limited(super.visit(node, value))
    const subject = this.visit(node.left, value)
    this.#misfits.projected(node, subject, node.type === 'ValueProjection' ? 'object' : 'array')
    return this.#limited(super.visit({ ...node, left: { type: 'Literal', value: subject as never } }, value))
  }

  #limited(result: Value): Value {
    const limit = this.#limits.maxProjectionItems
    if (Array.isArray(result) && result.length > limit) throw projectionError(result.length, limit)
    return result
  }
}

function compare(comparator: string, left: Value, right: Value): boolean | null {
  if (comparator === 'EQ' || comparator === 'NE') return areEqual(left, right) === (comparator === 'EQ')
  const difference = order(left, right)
  if (difference === undefined) return null
  if (difference === 0) return comparator === 'LTE' || comparator === 'GTE'
  return comparator.startsWith('LT') ? difference < 0 : difference > 0
}

const interpreter = new Interpreter()

export const FUNCTION_NAMES: readonly string[] = Object.keys(interpreter.runtime._functionTable).toSorted()

export function evaluate(root: Node, document: Value, limits: Limits, notes: string[]): Value {
  return interpreter.run(root, document, limits, notes)
}

/** The library's error as one of ours. A misfit is the likeliest source of a null. */
function explained(error: Error, misfits: string[]): JsonQueryError {
  if (error instanceof JsonQueryError) return error
  const { message } = error
  if (!message.startsWith('Invalid type: ')) return invalidQuery(`the query failed: ${message}`)
  const sourceOfNull = misfits[0] ?? 'A missing key gives null: check the name, or give a fallback with ||.'
  return mismatch(message.slice('Invalid type: '.length) + (message.includes('type null') ? ` ${sourceOfNull}` : ''))
}
