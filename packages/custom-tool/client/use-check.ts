import { useEffect, useRef, useState } from 'react'
import type { Check } from '../src/protocol.ts'
import { type Draft, inputOf } from './drafts.ts'
import { ask } from './host.ts'

const PAUSE_MS = 250

/** With the draft that it is about, which the user may have changed since. */
export interface DraftCheck extends Check {
  readonly draft: Draft
}

/** What the validator that guards a save says about the draft, a moment after each change. */
export function useCheck(draft: Draft): DraftCheck | undefined {
  const [check, setCheck] = useState<DraftCheck>()
  const pause = useRef(0)
  useEffect(() => {
    const superseded = new AbortController()
    const timer = setTimeout(() => {
      ask('check', { tool: inputOf(draft), base: draft.base }, superseded.signal).then(
        (answer) => setCheck({ ...answer, draft }),
        // The list's polling already reports a host that does not answer.
        () => {},
      )
    }, pause.current)
    pause.current = PAUSE_MS
    return () => {
      clearTimeout(timer)
      superseded.abort()
    }
  }, [draft])
  return check
}
