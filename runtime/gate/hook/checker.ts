import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { GatedCall } from '../../core/gate.ts'
import { isRecord } from '../../core/schema.ts'
import type { Guard } from '../guard.ts'
import { type Finding, inspect } from '../inspect.ts'
import { DECISIONS, type Decision, decisionFor } from '../policy.ts'
import type { Definition } from '../shell/shell.ts'
import { commandsIn, dialectOf } from './commands.ts'
import type { Breach } from './refusal.ts'
import type { GateSettings } from './settings.ts'

export interface Verdict {
  readonly decision: Decision
  /** Those that led to the decision. */
  readonly breaches: readonly Breach[]
  /** Notes what the command leaves in a shell that outlives it. Call it once for each call. */
  remember(): void
}

/** What a shell that outlives one call may still hold. */
interface ShellMemory {
  definitions: ReadonlyMap<string, Definition>
  /** Text that was typed into a terminal and not yet entered. */
  typed: string
  /** Where the last command left it, and where it was before, in case that move failed. */
  folders: readonly (string | undefined)[]
}

/** Applies a guard and the user's config to tool calls. */
export class Checker {
  readonly #settings: GateSettings
  readonly #memories = new WeakMap<object, Map<string, ShellMemory>>()

  constructor(settings: GateSettings) {
    this.#settings = settings
  }

  /** `guard` has the rules that the settings were made from. */
  check(call: GatedCall, guard: Guard): Verdict {
    const { workspace } = call
    const args = isRecord(call.arguments) ? call.arguments : {}
    const folder = args.workdir ?? args.cwd
    const cwd = workspace !== undefined && typeof folder === 'string' ? resolve(workspace, folder) : workspace
    const memory = this.#memoryOf(call, args.sessionId)
    const commands = commandsIn(call.arguments)
    const line = memory.typed + (commands[0] ?? '')
    // The terminal may have dropped what was typed, so the new text is read alone too.
    if (memory.typed) commands.push(line)
    const definitions = new Map(memory.definitions)
    // Only a shell that starts anew for each command asks for a description. Any other may have moved, or not.
    const mayHaveMoved = cwd !== undefined && folder === undefined && args.description === undefined
    const last = mayHaveMoved ? memory.folders.find((each) => each && (each === cwd || existsSync(each))) : undefined
    const moved = last === cwd ? undefined : last
    const dialect = dialectOf(call.toolName)
    let endFolder: string | undefined
    const onEnd = (end: string | undefined): void => void (endFolder = end)
    let findings: Finding[] = []
    for (const command of commands) {
      const here = inspect(guard, command, dialect, { cwd, definitions, onEnd })
      const found = moved
        ? preferring(inspect(guard, command, dialect, { cwd: moved, definitions, onEnd }), here)
        : here
      findings = findings.concat(found, this.#patternsIn(command))
    }
    const { decision, breaches } = this.#decide(findings)
    const remember = (): void => {
      // A refused call never reaches the shell, and the user may yet refuse one that they are asked about.
      if (decision !== 'deny') memory.definitions = definitions
      if (decision !== 'deny' && mayHaveMoved) memory.folders = [endFolder, moved]
      if (decision === 'allow') memory.typed = unentered(line, args.submit)
    }
    return { decision, breaches, remember }
  }

  #patternsIn(command: string): Finding[] {
    const findings: Finding[] = []
    for (const [ruleId, pattern] of this.#settings.patterns) {
      const part = pattern.exec(command)?.[0]
      if (part !== undefined) findings.push({ ruleId, part, runs: part, isGuess: false })
    }
    return findings
  }

  #decide(findings: readonly Finding[]): Omit<Verdict, 'remember'> {
    const breaches: Record<Decision, Breach[]> = { deny: [], ask: [], allow: [] }
    for (const finding of findings) {
      const rule = this.#settings.rules.get(finding.ruleId)
      if (!rule) continue
      const isSet = Object.hasOwn(this.#settings.config.rules ?? {}, rule.id)
      breaches[decisionFor(this.#settings.config, isSet ? rule.id : (rule.partOf ?? rule.id))].push({ finding, rule })
    }
    const decision = DECISIONS.find((strictest) => breaches[strictest].length > 0) ?? 'allow'
    return { decision, breaches: breaches[decision] }
  }

  #memoryOf({ agent, toolName }: GatedCall, sessionId: unknown): ShellMemory {
    const owner = agent ?? this
    let shells = this.#memories.get(owner)
    if (!shells) this.#memories.set(owner, (shells = new Map()))
    const key = typeof sessionId === 'string' ? `${toolName} ${sessionId}` : toolName
    let memory = shells.get(key)
    if (!memory) shells.set(key, (memory = { definitions: new Map(), typed: '', folders: [] }))
    return memory
  }
}

/** With those of `others` that break another rule. */
function preferring(findings: readonly Finding[], others: readonly Finding[]): Finding[] {
  return [...findings, ...others.filter(({ ruleId }) => !findings.some((finding) => finding.ruleId === ruleId))]
}

function unentered(text: string, submit: unknown): string {
  return submit === false ? text.slice(Math.max(...['\n', '\r', '\x03'].map((end) => text.lastIndexOf(end))) + 1) : ''
}
