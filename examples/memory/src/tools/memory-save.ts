import type { Call, MemorySaveArgs } from '../types.ts'

export async function run({ topic, fact }: MemorySaveArgs, { config, store }: Call): Promise<string> {
  await store[config.scope].update<string[][]>('facts', (facts = []) => {
    const others = facts.filter(([known]) => known !== topic)
    return fact ? [[topic, fact], ...others] : others
  })
  return fact ? 'Remembered.' : 'Forgotten.'
}
