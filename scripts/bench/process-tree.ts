import { readFileSync, readdirSync } from 'node:fs'

/** Linux only. A process may end while it is being read, and then counts as nothing. */
function orNothing<Value>(read: () => Value, nothing: Value): Value {
  try {
    return read()
  } catch {
    return nothing
  }
}

export function descendantsOf(pid: number): number[] {
  const children = orNothing(() => readdirSync(`/proc/${pid}/task`), []).flatMap(
    (task) => orNothing(() => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8'), '').match(/\d+/g) ?? [],
  )
  return children.map(Number).flatMap((child) => [child, ...descendantsOf(child)])
}

export function residentMb(pid: number): number {
  const status = orNothing(() => readFileSync(`/proc/${pid}/status`, 'utf8'), '')
  return Number(/VmRSS:\s+(\d+)/.exec(status)?.[1] ?? 0) / 1024
}
