import { processWide } from '../../core/process-wide.ts'

/** Waits until all earlier callers with this key are done, and returns the function that ends the turn. */
export async function waitForTurn(key: string, signal: AbortSignal): Promise<() => void> {
  signal.throwIfAborted()
  const tails = processWide('git-write-queues@1', () => new Map<string, Promise<void>>())
  const earlier = tails.get(key) ?? Promise.resolve()
  const { promise: ended, resolve: end } = Promise.withResolvers<void>()
  const tail: Promise<void> = Promise.all([earlier, ended]).then(() => {
    if (tails.get(key) === tail) tails.delete(key)
  })
  tails.set(key, tail)

  await new Promise<void>((resolve, reject) => {
    const giveUp = (): void => {
      end()
      reject(signal.reason)
    }
    signal.addEventListener('abort', giveUp, { once: true })
    void earlier.then(() => resolve(signal.removeEventListener('abort', giveUp)))
  })
  return end
}
