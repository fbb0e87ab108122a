import { abortModule } from './abort.ts'
import { blobModule } from './blob.ts'
import { bodyModule } from './body.ts'
import { bufferModule } from './buffer.ts'
import { cloneModule } from './clone.ts'
import { consoleModule } from './console.ts'
import { cryptoModule } from './crypto.ts'
import { domModule } from './dom.ts'
import { encodingModule } from './encoding.ts'
import { exceptionModule } from './exception.ts'
import { fetchModule } from './fetch.ts'
import { formModule } from './form.ts'
import { fsModule } from './fs.ts'
import { intlModule } from './intl.ts'
import { messagesModule } from './messages.ts'
import { nodeCryptoModule } from './node-crypto.ts'
import { packModule } from './pack.ts'
import { pairsModule } from './pairs.ts'
import { pathModule } from './path.ts'
import { requestsModule } from './requests.ts'
import { requireModule } from './require.ts'
import { resultModule } from './result.ts'
import { streamsModule } from './streams.ts'
import { timersModule } from './timers.ts'
import { urlModule } from './url.ts'
import { zlibModule } from './zlib.ts'

/**
 * The code that runs inside the context, beside the body. Each function travels there as its own source text, so it
 * can use only its parameter and the context's globals: nothing from the file around it.
 */
export const GUEST_MODULES = {
  abort: abortModule,
  blob: blobModule,
  body: bodyModule,
  buffer: bufferModule,
  clone: cloneModule,
  console: consoleModule,
  crypto: cryptoModule,
  dom: domModule,
  encoding: encodingModule,
  exception: exceptionModule,
  fetch: fetchModule,
  form: formModule,
  fs: fsModule,
  intl: intlModule,
  messages: messagesModule,
  nodeCrypto: nodeCryptoModule,
  pack: packModule,
  pairs: pairsModule,
  path: pathModule,
  requests: requestsModule,
  require: requireModule,
  result: resultModule,
  streams: streamsModule,
  timers: timersModule,
  url: urlModule,
  zlib: zlibModule,
}
