import { useEffect, useRef, useState } from 'react'
import type { PageApi } from '../src/protocol.ts'
import { type Draft, inputOf } from './drafts.ts'
import { ask } from './host.ts'

const PAUSE_MS = 200

type Check = ReturnType<PageApi['check']>

/** What the validator that guards a save says about the draft, a moment after each change. */
export function useCheck(draft: Draft): [Partial<Check>, (problems: Check['problems']) => void] {
  const [check, setCheck] = useState<Partial<Check>>({})
  const pause = useRef(0)
  useEffect(() => {
    const superseded = new AbortController()
    const timer = setTimeout(() => {
      // The list's polling already reports a host that does not answer.
      ask('check', { tool: inputOf(draft), base: draft.base }, superseded.signal).then(setCheck, () => {})
    }, pause.current)
    pause.current = PAUSE_MS
    return () => {
      clearTimeout(timer)
      superseded.abort()
    }
  }, [draft])
  return [check, (problems) => setCheck((last) => ({ ...last, problems }))]
}
