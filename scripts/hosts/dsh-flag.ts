import { KitError } from '../../generators/kit-error.ts'
import { type Workspace, invocationDir } from '../../generators/workspace.ts'
import { type DshProgram, findDsh } from '../../runtime/harness/dsh-program.ts'

/** The dsh that `--dsh` names, or undefined without the flag. */
export function dshFromFlag(value: string | undefined, { root }: Workspace): DshProgram | undefined {
  if (value === undefined) return undefined
  const program = findDsh(value, invocationDir(), root)
  if (program) return program
  throw new KitError(
    `--dsh ${value} is not a program that can be run. Give the path of your dsh command or of its bin.js, or a name on PATH.`,
  )
}
