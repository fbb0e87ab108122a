import type { Answer } from './answer.ts'
import { formatOf } from './document/format.ts'
import { parserFor } from './document/parse.ts'
import type { Job } from './engine/job.ts'
import { ifQuick } from './pace.ts'
import type { CompiledQuery } from './query.ts'
import { respond } from './respond.ts'

/** Tries a job on the host's thread. Undefined says that it was taking too long. */
export async function answerIfQuick(
  source: string | Uint8Array,
  compiled: CompiledQuery,
  job: Job,
): Promise<Answer | undefined> {
  const parse = await parserFor(formatOf(job.language, job.limits))
  return ifQuick(() => respond(parse(source), compiled, job))
}
