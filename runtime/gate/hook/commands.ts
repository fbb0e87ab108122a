import { isRecord } from '../../core/schema.ts'
import type { Dialect } from '../shell/shell.ts'
import { commandLine } from '../shell/text.ts'

export const SHELL_TOOLS: readonly string[] = [
  'bash',
  'pwsh',
  'terminal_send',
  'tool:bash',
  'bash_persistent',
  'terminal',
  'tool:terminal',
]

const COMMAND_KEY = /^(commands?|script|cmd|text|input|code|argv)$/i
const PROSE_KEY = /^(description|justification|reason|explanation|title|name|workdir|cwd)$/i

/** A terminal runs the system's own shell. */
export function dialectOf(tool: string): Dialect {
  const isPowerShell = /pwsh|powershell/i.test(tool) || (process.platform === 'win32' && !/bash/i.test(tool))
  return isPowerShell ? 'powershell' : 'bash'
}

/** The command texts in a call's arguments. Gates run before validation, so these may have any shape. */
export function commandsIn(args: unknown): string[] {
  const isUsual = isRecord(args) && typeof args.command === 'string' && Object.keys(args).every(isUsualKey)
  if (isUsual) return [args.command as string]
  const commands: string[] = []
  const pending = [typeof args === 'string' ? stringsInJson(args) : args]
  const seen = new Set<unknown>()
  for (const value of pending) {
    if (seen.has(value)) continue
    seen.add(value)
    if (typeof value === 'string') commands.push(value)
    else if (Array.isArray(value)) for (const item of listCommands(value)) pending.push(item)
    else if (isRecord(value)) for (const item of recordCommands(value)) pending.push(item)
  }
  return commands
}

/** Whether a key leaves `command` as the only text to read, as in dsh's own shell tools. */
function isUsualKey(key: string): boolean {
  return key === 'command' || (key !== 'args' && !COMMAND_KEY.test(key))
}

/** The host hands over arguments that are not valid JSON as their text. */
function stringsInJson(text: string): unknown {
  if (!/^\s*\{\s*"/.test(text)) return text
  const values = text.matchAll(/"(\w+)"\s*:\s*"((?:[^"\\]+|\\.)*)/g)
  const unescape = (value: string): string =>
    value.replace(/\\(.)/g, (_, letter: string) => (letter === 'n' ? '\n' : letter))
  return Object.fromEntries([...values].map(([, key, value = '']) => [key, unescape(value)]))
}

/** A list of strings is one program's arguments and, unless it holds an option, perhaps a list of commands too. */
function listCommands(list: readonly unknown[]): readonly unknown[] {
  if (!list.every((item) => typeof item === 'string')) return list
  return list.some((item) => item.startsWith('-')) ? [commandLine(list)] : [commandLine(list), list.join('\n')]
}

function recordCommands(record: Record<string, unknown>): unknown[] {
  const entries = Object.entries(record)
  const named = entries.filter(([key]) => COMMAND_KEY.test(key))
  const values = (named.length > 0 ? named : entries.filter(([key]) => !PROSE_KEY.test(key))).map(([, value]) => value)
  const { args } = record
  if (!Array.isArray(args)) return values
  const rest = commandLine(args.filter((arg) => typeof arg === 'string'))
  return values.map((value) => (typeof value === 'string' ? `${value} ${rest}` : value))
}
