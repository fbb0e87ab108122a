import { Script, createContext } from 'node:vm'
import { timerDelay } from '../budgets.ts'

const slot: { work?: () => void } = createContext({})
const script = new Script('work()')

/**
 * Runs `work`, and returns false if it had to be cut off. The engine's own interrupt is not asked during a long
 * built-in; this one comes from another thread, and still fires when dsh is no longer there to kill the process.
 */
export function finishesWithin(ms: number, work: () => void): boolean {
  slot.work = work
  try {
    script.runInContext(slot, { timeout: timerDelay(ms), displayErrors: false })
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false
    throw error
  } finally {
    slot.work = undefined
  }
}
