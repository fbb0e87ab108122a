import { Script, createContext } from 'node:vm'
import { timerDelay } from '../budgets.ts'

const slot: { work?: () => void } = createContext({})
const script = new Script('work()')

/** Runs `work`, and returns false if it had to be cut off. A long built-in cannot be, and then dsh kills the process. */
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
