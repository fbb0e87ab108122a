import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { scratchWorkspace } from '../../scratch-workspace.ts'
import { startDev } from '../../test-setup/dev-process.ts'
import { Timed, compare } from '../measure.ts'

const ARGUMENTS = '{"text":"a"}'
/** dev checks types after it has answered, which must not slow the `try` that is timed next. */
const PAUSE_MS = 1000

using workspace = scratchWorkspace()
for (const name of ['edited', 'tried'])
  await workspace.kit('generate', 'tool', name, '--param', 'text:string', '--no-install')
const spec = readFileSync(join(workspace.root, 'packages/edited/tool.yml'), 'utf8')

await using dev = startDev(workspace.root, 'edited', ARGUMENTS)
await dev.until('Watching')

let saves = 0
async function timeSave(file: string, contentFor: (answer: string) => string): Promise<Timed> {
  const answer = `answer-${++saves}-`
  const start = performance.now()
  dev.save(`packages/edited/${file}`, contentFor(answer))
  await dev.until(answer)
  const timed = new Timed(performance.now() - start)
  await setTimeout(PAUSE_MS)
  return timed
}

const repeatedTry = {
  beside: 'try, repeated',
  theirs: () => workspace.kit('try', 'tried', ARGUMENTS),
  target: { ratio: 0.5 },
  external: true,
  rounds: 5,
}
await compare({
  name: 'dev, from saving a spec to the answer',
  ...repeatedTry,
  ours: () =>
    timeSave('tool.yml', (answer) =>
      spec.replace('parameters:\n', `parameters:\n  mark: { type: string, default: ${answer} }\n`),
    ),
})
await compare({
  name: 'dev, from saving a handler to the answer',
  ...repeatedTry,
  ours: () => timeSave('src/handler.ts', (answer) => `export const run = (): string => '${answer}'`),
})
