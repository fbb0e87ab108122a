import type { Program } from '../shell.ts'
import { BUILTINS } from './builtins.ts'
import { CMDLETS } from './cmdlets.ts'
import { PRINTERS } from './printers.ts'
import { REPEATERS } from './repeaters.ts'
import { SHELLS } from './shells.ts'
import { WRAPPERS } from './wrappers.ts'

/** Keys list the names of one program, with spaces between. */
function byName(...tables: Readonly<Record<string, Program>>[]): ReadonlyMap<string, Program> {
  const entries = tables.flatMap((table) => Object.entries(table))
  return new Map(entries.flatMap(([names, program]) => names.split(/\s+/).map((name) => [name, program] as const)))
}

/** The programs that run other programs. */
export const LAUNCHERS: ReadonlyMap<string, Program> = byName(SHELLS, WRAPPERS, REPEATERS)

/** Every program that matters to what a command runs. The arguments of any other are data. */
export const PROGRAMS: ReadonlyMap<string, Program> = new Map([...LAUNCHERS, ...byName(BUILTINS, PRINTERS, CMDLETS)])
