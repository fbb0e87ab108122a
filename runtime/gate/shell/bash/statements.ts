import type { For, Function as FunctionNode, ParsedScript, Select, SyntaxNode } from 'unbash'
import type { Shell } from '../shell.ts'
import { UNKNOWN } from '../text.ts'
import { readCommand } from './command.ts'
import { parser } from './parser.ts'
import { withRedirects } from './redirects.ts'
import type { Scope } from './scope.ts'
import { expandText, expandWord } from './words.ts'

export function readBash(text: string, shell: Shell, stdin: string | undefined): string {
  return new Walk(text, shell).script(parser().parse(text), stdin)
}

/** Goes through every branch of a script, because any may run. Each method returns what is known of the output. */
class Walk implements Scope {
  readonly text: string
  readonly shell: Shell

  constructor(text: string, shell: Shell) {
    this.text = text
    this.shell = shell
  }

  script(script: ParsedScript, stdin: string | undefined): string {
    const walk = script.source === undefined ? this : new Walk(script.source, this.shell)
    const output = walk.#sequence(script.commands, stdin)
    if (script.errors?.length) this.shell.unreadable(script.source ?? this.text.slice(script.pos, script.end))
    return output
  }

  substitute(script: ParsedScript | undefined, stdin?: string): string {
    if (!script) throw new RangeError('A substitution nests too deeply.')
    this.shell.spend(script.end - script.pos)
    return this.shell.subshell(() => this.script(script, stdin))
  }

  visit(node: SyntaxNode): void {
    if (node.type === 'ArithmeticExpansion') this.shell.spend(node.text.length)
    parser().forEachChild(node, (child) => this.#node(child, undefined))
  }

  #sequence(nodes: readonly SyntaxNode[], stdin: string | undefined): string {
    let output = ''
    for (const node of nodes) output += this.#node(node, stdin)
    return output
  }

  #branches(nodes: readonly (SyntaxNode | undefined)[], stdin: string | undefined): string {
    const { variables } = this.shell
    const outputs = nodes.flatMap((node) => (node && variables.perhaps(() => this.#node(node, stdin))) || [])
    const all = outputs.reduce((text, output) => text + output, '')
    // In a substitution, as in `$(a && echo x || echo y)`, each branch's output is a value of its own.
    return outputs.length > 1 ? (variables.pick(`@${nodes[0]?.pos}`, [all, ...outputs]) ?? all) : all
  }

  #node(node: SyntaxNode, stdin: string | undefined): string {
    this.shell.spend(1)
    switch (node.type) {
      case 'Command':
        return readCommand(node, this, stdin)
      case 'Statement':
        return this.#node(node.command, stdin)
      case 'CompoundList':
        return this.#sequence(node.commands, stdin)
      case 'BraceGroup':
        return this.#node(node.body, stdin)
      case 'Subshell':
      case 'Coproc':
        return this.shell.subshell(() => this.#node(node.body, stdin))
      case 'Pipeline':
        return node.commands.reduce<string | undefined>((input, command) => this.#node(command, input), stdin) ?? ''
      case 'AndOr':
        return this.#andOr(node.commands, node.operators, stdin)
      case 'If':
        return this.#node(node.clause, stdin) + this.#branches([node.then, ...node.elif, node.else], stdin)
      case 'Elif':
        return this.#sequence([node.clause, node.then], stdin)
      case 'Case':
        expandText(node.word, this)
        return this.#branches(node.items, stdin)
      case 'CaseItem':
        for (const pattern of node.pattern) expandText(pattern, this)
        return this.#node(node.body, stdin)
      case 'While':
        return this.#node(node.clause, stdin) + this.#branches([node.body], undefined)
      case 'For':
      case 'Select':
        return this.#loop(node, stdin)
      case 'Redirected':
        return withRedirects(node.redirects, this, stdin, (input) => this.#node(node.command, input))
      case 'Function':
        return this.#define(node)
      case 'Script':
        return this.substitute(node)
      default:
        this.visit(node)
        return ''
    }
  }

  /** In `a && b && c`, whatever runs has seen all that came before it. */
  #andOr(commands: readonly SyntaxNode[], operators: readonly string[], stdin: string | undefined): string {
    const [first, rest] = [commands.slice(0, 1), commands.slice(1)]
    const output = this.#sequence(first, stdin)
    if (operators.includes('||')) return output + this.#branches(rest, stdin)
    return output + this.shell.variables.perhaps(() => this.#sequence(rest, stdin))
  }

  #loop({ name, wordlist, body }: For | Select, stdin: string | undefined): string {
    const { variables } = this.shell
    const items = wordlist
      ? variables.variants(() => wordlist.flatMap((word) => expandWord(word, this))).flat()
      : (variables.parameters?.slice(1) ?? [])
    let output = ''
    for (const item of new Set(items.length > 0 ? items : [UNKNOWN])) {
      output += variables.with(name.value, [[item]], () => this.#branches([body], stdin))
    }
    return output
  }

  #define({ name, body }: FunctionNode): string {
    const { text } = this
    this.shell.define(name.value, (shell, args, stdin) =>
      shell.variables.withParameters([name.value, ...args], () =>
        shell.variables.inFunction(() => new Walk(text, shell).#node(body, stdin)),
      ),
    )
    return ''
  }
}
