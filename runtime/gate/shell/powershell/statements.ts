import type { Definition, Shell } from '../shell.ts'
import { UNKNOWN, isKnown, linesOf, programName, splitWords, unsetValue } from '../text.ts'
import type { Value } from '../variables.ts'
import { bindParameters } from './functions.ts'
import { parsePowerShell } from './parser.ts'
import type { Command, Part, Script, Statement, Token } from './syntax.ts'

const KEYWORDS = /^(if|elseif|else|for|foreach|while|do|until|switch|try|catch|finally|trap|begin|process|end)$/
const KEEPS_TEXT = /^(trim|trimend|trimstart|tostring|source|path|name|fullname|line|invoke)$/
const WRITES_FILE = /^\[(system\.)?io\.file\]::(write|append)all/

export function readPowerShell(text: string, shell: Shell, stdin: string | undefined): string {
  let script: Script
  try {
    script = parsePowerShell(text)
  } catch {
    shell.unreadable(text)
    return ''
  }
  return asText(runScript(script, shell, stdin === undefined ? undefined : linesOf(stdin)))
}

function asText(items: Value): string {
  return items.map((item) => `${item}\n`).join('')
}

function runScript(script: Script, shell: Shell, input?: Value): Value {
  return script.flatMap((statement) => runStatement(statement, shell, input))
}

function runStatement({ assigns, pipeline }: Statement, shell: Shell, input: Value | undefined): Value {
  const { variables } = shell
  const run = (): Value =>
    pipeline.reduce<Value | undefined>((items, command) => runCommand(command, shell, items), input) ?? []
  if (!assigns) return run()
  const [name = ''] = assigns.names
  const [token] = pipeline[0]?.isInvoked ? [] : (pipeline[0]?.tokens ?? [])
  const block = blockOf(token)
  if (block) shell.define(`$${name}`, definitionOf(block, undefined))
  // A stored script block stands for the name under which it was defined.
  const value = block ? [`$${name}`] : run()
  const withEarlier = (): Value => {
    const earlier = variables.get(name) ?? []
    shell.spend(earlier.length)
    return earlier.length === 1 && value[0]?.startsWith(' ') ? [`${earlier[0]}${value[0]}`] : earlier.concat(value)
  }
  if (assigns.append) variables.set(name, variables.variants(withEarlier))
  else if (assigns.names.length > 1) assigns.names.forEach((each, at) => variables.set(each, [value.slice(at, at + 1)]))
  else variables.set(name, token?.word === 'if' || token?.word === 'switch' ? [value, ...eachOf(value)] : [value])
  return []
}

function runCommand(command: Command, shell: Shell, input: Value | undefined): Value {
  shell.spend(command.tokens.length + (input?.length ?? 0) + 8)
  const output = runTokens(command, shell, input)
  const { redirect } = command
  if (redirect) shell.writeFile(valueOf(redirect.target, shell).join(' '), asText(output), redirect.append)
  return redirect ? [] : output
}

function runTokens(command: Command, shell: Shell, input: Value | undefined): Value {
  const { tokens, isInvoked } = command
  const [first, ...rest] = tokens
  if (!first) return []
  const word = isInvoked ? undefined : first.word
  const from = (start: number): Value => runCommand({ ...command, tokens: tokens.slice(start) }, shell, input)
  if (word === 'return' || word === 'throw') return from(1)
  if (word === 'param') {
    bindParameters(rest[0], shell)
    return from(2)
  }
  if (word === 'function' || word === 'filter') {
    const end = tokens.findIndex(blockOf)
    const [name, body] = [rest[0]?.word, blockOf(tokens[end])]
    if (name && body) shell.define(name.replace(/^\w+:/, ''), definitionOf(body, end > 2 ? tokens[2] : undefined))
    return body ? from(end + 1) : []
  }
  if (word === 'foreach' && rest[0]?.source[0] === '(')
    return runForeach(command, shell).concat(from(blockOf(rest[1]) ? 3 : 2))
  if (word && KEYWORDS.test(word) && !(word === 'foreach' && input)) {
    // Another statement may follow the last block on the same line.
    const next = tokens.findIndex((token, index) => blockOf(tokens[index - 1]) && !blockOf(token))
    const own = next < 0 ? rest : tokens.slice(1, next)
    for (const token of own) if (!blockOf(token)) valueOf(token, shell)
    return runBlocks(own, shell, undefined).concat(next < 0 ? [] : from(next))
  }
  const block = blockOf(first)
  if (block)
    return linesOf(
      definitionOf(block, undefined)(
        shell,
        rest.flatMap((token) => valueOf(token, shell)),
        undefined,
      ),
    )
  if (isInvoked || (word !== undefined && !/^[[\d!-]/.test(word))) return runProgram(command, shell, input)
  return shell.variables.variants(() => evaluate(tokens, shell)).flat()
}

function runProgram({ tokens, source }: Command, shell: Shell, input: Value | undefined): Value {
  const words = tokens.filter((token) => !blockOf(token) && token.word !== '--%')
  const argvs = shell.variables.variants(() => words.flatMap((token) => valueOf(token, shell)))
  const fromBlocks = runBlocks(tokens, shell, input)
  const output = argvs.flatMap((argv) => {
    if (argv[0] && !isKnown(programName(argv[0]))) argv[0] = shell.programMentioned(words[0]?.source ?? '') ?? argv[0]
    // Invoke-Command, Start-Job and their like run a stored script block that they are given.
    if (/^(invoke-|start-|measure-|foreach|icm|%)/i.test(argv[0] ?? '')) {
      for (const arg of argv) if (arg[0] === '$') shell.run([arg])
    }
    shell.source = source
    return linesOf(shell.run(argv, input && asText(input)))
  })
  if (/^(where|where-object|\?)$/.test(tokens[0]?.word ?? '')) return input ?? []
  return words.length < tokens.length && tokens.some(blockOf) ? fromBlocks : output
}

/** A script block in an argument is taken to run, with `$_` as any item of the pipeline. */
function runBlocks(tokens: readonly Token[], shell: Shell, input: Value | undefined): Value {
  const { variables } = shell
  return tokens.flatMap((token) => {
    const body = blockOf(token)
    if (!body) return []
    const run = (): Value => variables.perhaps(() => runScript(body, shell))
    return input ? variables.with('_', eachOf(input), run) : run()
  })
}

function runForeach({ tokens: [, head, body] }: Command, shell: Shell): Value {
  const [group] = head?.parts ?? []
  const [first, ...piped] = (group?.type === 'group' && group.body[0]?.pipeline) || []
  const [variable] = first?.tokens[0]?.parts ?? []
  if (!first || variable?.type !== 'variable') return []
  const pipeline = [{ ...first, tokens: first.tokens.slice(2) }, ...piped]
  // The variable outlives the loop, which serves a body that starts on the next line.
  shell.variables.set(variable.name, eachOf(runStatement({ assigns: undefined, pipeline }, shell, undefined)))
  return body ? runBlocks([body], shell, undefined) : []
}

function eachOf(items: Value): Value[] {
  return items.length > 0 ? [...new Set(items)].map((item) => [item]) : [[UNKNOWN]]
}

function blockOf(token: Token | undefined): Script | undefined {
  const [part] = token?.parts ?? []
  return part?.type === 'block' ? part.body : undefined
}

function definitionOf(body: Script, head: Token | undefined): Definition {
  return (shell, args, stdin) =>
    shell.variables.inFunction(() => {
      shell.variables.makeLocal('args')
      shell.variables.set('args', [args])
      bindParameters(head, shell)
      return asText(shell.variables.with('_', eachOf(linesOf(stdin ?? '')), () => runScript(body, shell)))
    })
}

/** The value of an expression, as far as lists, `+` and a few operators on text decide it. */
function evaluate(tokens: readonly Token[], shell: Shell): Value {
  let items: string[] = []
  let slot = 0
  tokens.forEach((token, index) => {
    if (token.word !== undefined) return void valueOf(token, shell)
    const value = blockOf(token) ? runBlocks([token], shell, undefined) : valueOf(token, shell)
    const operator = tokens[index - 1]?.word
    if (operator) shell.spend(items.length)
    if (operator === '[scriptblock]::create') shell.script(value.join('\n'), 'powershell')
    else if (WRITES_FILE.test(operator ?? '')) shell.writeFile(value[0] ?? UNKNOWN, asText(value.slice(1)))
    else if (operator === '-join') items = [items.join(value[0] ?? '')]
    else if (operator === '-split') items = items.flatMap(splitWords)
    else if (operator === '+' && items.length === 1 && value.length === 1) items = [`${items[0]}${value[0]}`]
    else if (operator === '-f' || slot > 0) {
      const marker = `{${slot++}}`
      shell.spend(items[0]?.length ?? 0)
      items = items.slice(0, 1).map((item) => item.replace(marker, () => value.join(' ')))
    } else if (!operator?.startsWith('-')) for (const item of value) items.push(item)
  })
  return items
}

function valueOf({ parts }: Token, shell: Shell): Value {
  let value: Value | undefined
  for (const part of parts) {
    if (part.type === 'member') value = memberOf(value ?? [], part, shell)
    else value = value ? [value.join(' ') + partValue(part, shell).join(' ')] : partValue(part, shell)
  }
  for (const item of value ?? []) shell.spend(item.length + 1)
  return value ?? []
}

function partValue(part: Exclude<Part, { type: 'member' }>, shell: Shell): Value {
  if (part.type === 'text') return [part.value]
  // As it would be splatted.
  if (part.type === 'table') {
    return part.body.flatMap(({ assigns, pipeline }) => [
      `-${assigns?.names[0]}`,
      ...runStatement({ assigns: undefined, pipeline }, shell, undefined),
    ])
  }
  if (part.type !== 'variable') return runScript(part.body, shell)
  if (part.name === 'null') return []
  return shell.variables.get(part.name === 'psitem' ? '_' : part.name) ?? [unsetValue(part.name)]
}

function memberOf(value: Value, { name, body }: Extract<Part, { type: 'member' }>, shell: Shell): Value {
  if (name === 'foreach' || name === 'where')
    return shell.variables.with('_', eachOf(value), () => runScript(body, shell))
  runScript(body, shell)
  if (name === 'invoke') shell.run(value)
  const key = value.indexOf(`-${name}`)
  if (key >= 0) return value.slice(key + 1, key + 2)
  if (name === 'split') return value.flatMap(splitWords)
  return KEEPS_TEXT.test(name) || !value.every(isKnown) ? value : [UNKNOWN]
}
