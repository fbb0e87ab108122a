import { abortModule } from './abort.ts'
import { consoleModule } from './console.ts'
import { fsModule } from './fs.ts'
import { packModule } from './pack.ts'
import { requestsModule } from './requests.ts'
import { resultModule } from './result.ts'
import { timersModule } from './timers.ts'

/**
 * The code that runs inside the engine, beside the body. Each function travels there as its own source text, so it
 * can use only its parameter and the language's globals: nothing from the file around it.
 */
export const GUEST_MODULES = {
  abort: abortModule,
  console: consoleModule,
  fs: fsModule,
  pack: packModule,
  requests: requestsModule,
  result: resultModule,
  timers: timersModule,
}
