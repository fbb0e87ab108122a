import { useEffect } from 'react'
import type { Listing } from '../src/protocol.ts'
import { unusedName } from '../src/unused-name.ts'
import { cell, useCell } from './cell.ts'
import { ask } from './host.ts'
import { failureText } from './text/index.ts'

/** A plugin cannot push events to the page. An unchanged list costs one short request. */
const POLL_MS = 700
const PATIENCE_MS = 8000

interface ListingState {
  readonly listing?: Listing
  readonly error?: string
}

const state = cell<ListingState>({})
let lastAsked = 0
let lastAnswered = 0

export async function refreshListing(): Promise<void> {
  const turn = ++lastAsked
  const known = state.get().listing
  const next = await ask('list', { stamp: known?.stamp }, AbortSignal.timeout(PATIENCE_MS)).then(
    (listing): ListingState => ({ listing: listing ?? known }),
    (error): ListingState => ({ listing: known, error: failureText(error) }),
  )
  if (turn < lastAnswered) return
  lastAnswered = turn
  if (next.listing !== state.get().listing || next.error !== state.get().error) state.set(next)
}

export function useListing(): ListingState {
  useEffect(() => {
    let timer: number | undefined
    let isMounted = true
    const poll = async (): Promise<void> => {
      if (!document.hidden || !state.get().listing) await refreshListing()
      if (isMounted) timer = setTimeout(poll, POLL_MS)
    }
    void poll()
    return () => {
      isMounted = false
      clearTimeout(timer)
    }
  }, [])
  return useCell(state)
}

export function freeName(name: string): string {
  const taken = new Set(state.get().listing?.tools.map((tool) => tool.name))
  return unusedName(name, (candidate) => !taken.has(candidate))
}

export function folderName(path: string): string {
  return path.split(/[/\\]/).findLast(Boolean) ?? path
}
