import type { Guard, Judge } from './guard.ts'
import { Reading, type ReadingOptions, type Watcher } from './shell/reading.ts'
import { plausibleCalls } from './shell/search.ts'
import type { Call, Dialect } from './shell/shell.ts'
import { commandLine, programName, withEllipses } from './shell/text.ts'

export interface Finding {
  readonly ruleId: string
  /** The part of the command that matched, as it was written. */
  readonly part: string
  /** What that part would run, once variables and aliases are resolved. */
  readonly runs: string
  /** Whether it comes from a search of text that did not parse. */
  readonly isGuess: boolean
  /** Where it would run, if that is known, and its words from the program on. */
  readonly folder?: string | undefined
  readonly argv?: readonly string[]
}

export interface InspectOptions extends ReadingOptions {
  /** Told the folder in which the command leaves its shell. */
  readonly onEnd?: (folder: string | undefined) => void
}

const MOST_PER_RULE = 3

/** The rules that a command would break, with the first few places for each. It runs none of it, and never throws. */
export function inspect(guard: Guard, command: string, dialect: Dialect, options: InspectOptions = {}): Finding[] {
  // A terminal takes a carriage return for Enter, and starts a new line after Ctrl-C and Ctrl-U.
  // oxlint-disable-next-line no-control-regex
  const text = command.replace(/\r\n?|[\x03\x15]/g, '\n').replace(/^\uFEFF/, '')
  const findings: Finding[] = []
  const unreadable = new Set<string>()
  const isWatched = (name: string): boolean =>
    name === guard.program || (guard.hasDashedForm === true && name.startsWith(`${guard.program}-`))

  const judgeCall = (judge: Judge, { name, args, stdin }: Call, source?: string): string | undefined => {
    const subcommand = name.slice(guard.program.length + 1)
    const call = { name: guard.program, args: subcommand ? [subcommand, ...args] : args, stdin }
    return judge(call, (ruleId, argv = [name, ...args], isAlias = false) => {
      const earlier = findings.filter((finding) => finding.ruleId === ruleId)
      if (earlier.length >= MOST_PER_RULE || (source === undefined && earlier.length > 0)) return
      const runs = withEllipses(commandLine(isAlias ? argv : [name, ...args]))
      const part = source === undefined ? runs : withEllipses(source)
      const folder = shell.hasLostFolder ? undefined : shell.cwd
      if (!earlier.some((finding) => finding.part === part))
        findings.push({ ruleId, part, runs, isGuess: source === undefined, folder, argv })
    })
  }

  const watcher: Watcher = {
    program: guard.program,
    bystander: guard.bystander,
    isWatched,
    onCall: (call) => judgeCall(judge, call, shell.source),
    onUnreadable: (piece) => {
      shell.spend(piece.length)
      unreadable.add(piece)
    },
  }
  let shell: Reading = new Reading(watcher, text.length, options)
  let judge = guard.judge(shell)
  try {
    shell.script(text, dialect)
    options.onEnd?.(shell.cwd)
  } catch {
    unreadable.add(text)
    shell = new Reading(watcher, text.length, { cwd: options.cwd })
    judge = guard.judge(shell)
  }
  for (const piece of unreadable) {
    for (const [word = '', ...args] of plausibleCalls(piece, isWatched)) {
      try {
        judgeCall(judge, { name: programName(word), args, stdin: undefined })
      } catch {
        // What this call runs in turn cannot be followed, and the search meets that text too.
      }
    }
  }
  return findings
}
