// A plan, staged as a list of renames. Each is atomic and shows whether it has happened, so any process can finish or undo them.
import { hash } from 'node:crypto'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { renamePatientlySync as rename } from '../../runtime/core/rename.ts'
import { readJson } from '../files.ts'
import { digest } from './owned-files.ts'
import type { Change } from './plan.ts'

/** The name of the list says which way to go. With neither, nothing has been changed, or all of it has. */
const FORWARD = 'forward.json'
const BACKWARD = 'backward.json'

/** The hash of a file, a word for a folder, or null for neither. */
type State = string | null

interface Step {
  readonly action: Change['action']
  readonly path: string
  readonly to?: string
  readonly before: State
  readonly after: State
}

export class Journal {
  readonly #root: string
  readonly #folder: string

  constructor(root: string, folder: string) {
    this.#root = root
    this.#folder = folder
  }

  /** Checks the changes and writes their content into the journal's folder. From its last step on, the plan counts as made. */
  stage(changes: readonly Change[]): void {
    const steps = changes.map((change, index) => this.#stageOne(change, index, originOf(change.path, changes, index)))
    writeFileSync(this.#own('staged.json'), JSON.stringify(steps))
    rename(this.#own('staged.json'), this.#own(FORWARD))
  }

  finish(): void {
    const steps = this.#read(FORWARD)
    for (const [index, step] of steps.entries()) {
      const [from, to] = this.#renameOf(step, index)
      if (!this.#isDone(step, index)) this.#move(from, to)
    }
    this.#close(FORWARD, steps)
  }

  /** Leaves alone whatever someone has changed since. */
  undo(): void {
    if (existsSync(this.#own(FORWARD))) rename(this.#own(FORWARD), this.#own(BACKWARD))
    const steps = this.#read(BACKWARD)
    for (const [index, step] of [...steps.entries()].toReversed()) {
      const target = join(this.#root, step.path)
      if (!this.#isDone(step, index) || stateOf(target) !== step.after) continue
      const original = step.to === undefined ? this.#own(`${index}.old`) : join(this.#root, step.to)
      if (step.action === 'create') rmSync(target)
      else if (existsSync(original)) this.#move(original, target)
    }
    this.#close(BACKWARD, steps)
  }

  /** Settles the journal of a killed process, and says what became of its plan. */
  recover(): 'finished' | 'undone' | undefined {
    if (existsSync(this.#own(FORWARD)) && this.#canFinish()) {
      this.finish()
      return 'finished'
    }
    if (!existsSync(this.#own(FORWARD)) && !existsSync(this.#own(BACKWARD))) return undefined
    this.undo()
    return 'undone'
  }

  /** Not if someone has since taken a step back, as with git checkout, or changed a file that is still to be replaced. */
  #canFinish(): boolean {
    const steps = this.#read(FORWARD)
    const pending = steps.map((step, index) => (this.#isDone(step, index) ? undefined : step))
    return steps.every((step, index) => {
      const isAsBefore = stateOf(join(this.#root, originOf(step.path, pending, index))) === step.before
      return pending[index] ? isAsBefore : !isAsBefore || step.before === step.after
    })
  }

  #stageOne(change: Change, index: number, origin: string): Step {
    const { action, path } = change
    const current = join(this.#root, origin)
    const before = stateOf(current)
    if (action === 'create' && before !== null) throw new Error(`${path} already exists`)
    if (action !== 'create' && before === null) throw new Error(`${path} does not exist`)
    if (action === 'remove') return { action, path, before, after: null }
    if (action === 'move') {
      if (existsSync(join(this.#root, change.to))) throw new Error(`${change.to} already exists`)
      return { action, path, to: change.to, before, after: null }
    }
    if (change.replaces && change.replaces !== digest(readFileSync(current, 'utf8')))
      throw new Error(`${path} was changed while this command ran`)
    if (action === 'update') copyFileSync(current, this.#own(`${index}.old`))
    const isScript = String(change.content.slice(0, 2)) === '#!'
    const bytes = typeof change.content === 'string' ? Buffer.from(change.content) : change.content
    writeFileSync(this.#own(`${index}.new`), bytes, { mode: isScript ? 0o777 : 0o666 })
    return { action, path, before, after: hash('sha1', bytes) }
  }

  #renameOf({ action, path, to }: Step, index: number): [from: string, to: string] {
    const target = join(this.#root, path)
    if (to !== undefined) return [target, join(this.#root, to)]
    return action === 'remove' ? [target, this.#own(`${index}.old`)] : [this.#own(`${index}.new`), target]
  }

  #isDone(step: Step, index: number): boolean {
    const [from, to] = this.#renameOf(step, index)
    return step.action === 'remove' ? existsSync(to) : !existsSync(from)
  }

  #move(from: string, to: string): void {
    mkdirSync(dirname(to), { recursive: true })
    rename(from, to)
  }

  #close(list: string, steps: readonly Step[]): void {
    for (const folder of new Set(steps.map(({ path }) => posix.dirname(path)))) this.#removeIfEmpty(folder)
    rmSync(this.#own(list), { force: true, maxRetries: 3 })
  }

  #removeIfEmpty(folder: string): void {
    if (folder === '.') return
    const path = join(this.#root, folder)
    try {
      if (existsSync(path) && readdirSync(path).length > 0) return
      rmdirSync(path)
    } catch {
      // It is gone already, or Windows keeps it because a shell stands in it.
    }
    this.#removeIfEmpty(posix.dirname(folder))
  }

  #read(list: string): Step[] {
    return readJson<Step[]>(this.#own(list)) ?? []
  }

  #own(name: string): string {
    return join(this.#folder, name)
  }
}

function stateOf(path: string): State {
  if (!existsSync(path)) return null
  return statSync(path).isDirectory() ? 'folder' : hash('sha1', readFileSync(path))
}

/** Where a file is until the moves that come before its step have been made. */
function originOf(path: string, steps: readonly (Pick<Step, 'path' | 'to'> | undefined)[], index: number): string {
  const move = steps.find((step, position) => position < index && step?.to && path.startsWith(`${step.to}/`))
  return move?.to ? move.path + path.slice(move.to.length) : path
}
