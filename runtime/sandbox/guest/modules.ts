import { abortModule } from './abort.ts'
import { consoleModule } from './console.ts'
import { decoderModule } from './decoder.ts'
import { fetchModule } from './fetch.ts'
import { fsModule } from './fs.ts'
import { intlModule } from './intl.ts'
import { localeModule } from './locale.ts'
import { packModule } from './pack.ts'
import { requestsModule } from './requests.ts'
import { responseModule } from './response.ts'
import { resultModule } from './result.ts'
import { timersModule } from './timers.ts'

/**
 * The code that runs inside the engine, beside the body. Each function travels there as its own source text, so it
 * can use only its parameter and the language's globals: nothing from the file around it.
 */
export const GUEST_MODULES = {
  abort: abortModule,
  console: consoleModule,
  decoder: decoderModule,
  fetch: fetchModule,
  fs: fsModule,
  intl: intlModule,
  locale: localeModule,
  pack: packModule,
  requests: requestsModule,
  response: responseModule,
  result: resultModule,
  timers: timersModule,
}
