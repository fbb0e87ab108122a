const { existsSync } = process.getBuiltinModule('node:fs')

/** Imports a part of the kit. A checkout has the source, and a packed kit has only the build. */
export function loadPart(source, built) {
  const sourceUrl = new URL(`../${source}`, import.meta.url)
  return import(existsSync(sourceUrl) ? sourceUrl.href : new URL(`../dist/${built}`, import.meta.url).href)
}
