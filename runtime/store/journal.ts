import { hash } from 'node:crypto'
import { existsSync, readFileSync, rmSync, rmdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { moveDurably, namesIn, writeAtomically } from './files.ts'

/** Puts every file back as it was and says true or, if any has changed since, touches none and says false. */
export type Undo = () => boolean

interface Step {
  readonly paths: readonly string[]
  readonly reverse: () => void
}

/**
 * Every write of a change goes through here, so that the change can be taken back exactly. Callers order their steps so
 * that no state in between lacks a version. Taking back passes through those same states, so a kill loses nothing.
 */
export class Journal {
  #steps: Step[] | undefined

  /** Runs `work` as one change. If it throws, what it wrote is taken back. */
  record<Result>(work: () => Result): { result: Result; undo: Undo } {
    const steps: Step[] = (this.#steps = [])
    const takeBack = (): void => steps.toReversed().forEach(({ reverse }) => reverse())
    try {
      const result = work()
      const state = (): string => steps.flatMap(({ paths }) => paths.map(fingerprintOf)).join()
      const stateAfter = state()
      const undo = (): boolean => {
        if (state() !== stateAfter) return false
        takeBack()
        return true
      }
      return { result, undo }
    } catch (error) {
      takeBack()
      throw error
    } finally {
      this.#steps = undefined
    }
  }

  /** Without content, the file is removed. */
  write(file: string, content: string | Uint8Array | undefined): void {
    const before = existsSync(file) ? readFileSync(file) : undefined
    setContent(file, content)
    this.#steps?.push({ paths: [file], reverse: () => setContent(file, before) })
  }

  /** A file or a folder, to a path that is free. */
  move(from: string, to: string): void {
    moveDurably(from, to)
    this.#steps?.push({ paths: [from, to], reverse: () => moveDurably(to, from) })
  }
}

function setContent(file: string, content: string | Uint8Array | undefined): void {
  if (content !== undefined) return writeAtomically(file, content)
  rmSync(file, { force: true })
  // An empty folder of versions would stand in the way of one that moves there.
  if (namesIn(dirname(file)).length === 0) rmdirSync(dirname(file))
}

function fingerprintOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) return 'absent'
  if (!stats.isDirectory()) return hash('sha256', readFileSync(path))
  return `[${namesIn(path).map((name) => `${name} ${fingerprintOf(join(path, name))}`)}]`
}
