// The page uses this too, so it imports nothing.

/** The name itself, or else the first of `name_2`, `name_3` and so on that is free. */
export function unusedName(name: string, isFree: (candidate: string) => boolean): string {
  let candidate = name
  for (let count = 2; !isFree(candidate); count++) candidate = `${name.slice(0, 60)}_${count}`
  return candidate
}
