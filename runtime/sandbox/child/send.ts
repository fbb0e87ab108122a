import { writeSync } from 'node:fs'
import { frameOf } from '../frames.ts'
import type { ChildMessage } from '../protocol.ts'

/** Blocks until the message has left, because a body that goes on computing would never let a queued one out. */
export function send(message: ChildMessage): void {
  const frame = frameOf(message)
  for (let written = 0; written < frame.length;) written += writeSync(1, frame, written)
}
