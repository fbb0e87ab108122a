// Rewrites a stack from a package's built lib/ so that it names the author's source.
import { existsSync, readFileSync } from 'node:fs'
import { SourceMap } from 'node:module'
import { join, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isWithin } from '../core/paths.ts'

/** `dev` loads each new build from a numbered folder beside lib/. */
const BUILT_POSITION = /(file:\/\/\/.*|(?<=^|[\s(])(?:\/|[A-Za-z]:).*)[\\/]lib(?:-\d+)?[\\/]([^\\/:]+\.js):(\d+):(\d+)/
const FRAME = /^\s+at /
/** A handler's `run`, as the bundler and V8 name it: `Module.run$2`. */
const BUNDLERS_NAME = /(?<=at (?:async )?)(?:Module\.)?(\w+)(?:\$\d+)?(?= \()/
const POSITION = /(?:\(|at (?:async )?(?!.*\)$))(.+):(\d+):\d+\)?( \{)?$/

/** From the folder of a running copy of a package, to the folder that it was built in. */
export type BuiltIn = (runningDir: string) => string

/** Outside lib/, so that they are not published. */
export function sourceMapsDir(packageDir: string): string {
  return join(packageDir, 'node_modules/.cache/dsh-kit-maps')
}

export function withSourcePosition(line: string, builtIn: BuiltIn): string {
  return line.replace(BUILT_POSITION, (built, place: string, file: string, row: string, column: string) => {
    const packageDir = builtIn(place.startsWith('file:') ? fileURLToPath(place) : place)
    const mapFile = join(sourceMapsDir(packageDir), `${file}.map`)
    if (!existsSync(mapFile)) return built
    const origin = new SourceMap(JSON.parse(readFileSync(mapFile, 'utf8'))).findOrigin(Number(row), Number(column))
    if (!('fileName' in origin)) return built
    return `${shortPath(resolve(packageDir, 'lib', origin.fileName))}:${origin.lineNumber}:${origin.columnNumber}`
  })
}

/** The stack with only the author's frames, and the line that threw. Undefined if no code of theirs took part. */
export function authorsStack(stack: string, builtIn: BuiltIn = (dir) => dir): string | undefined {
  const lines = stack.split(/\r?\n/).flatMap((line) => {
    if (!FRAME.test(line)) return [line]
    const frame = withSourcePosition(line, builtIn)
    return isAuthors(frame) ? [frame.replace(BUNDLERS_NAME, '$1')] : []
  })
  const first = lines.findIndex((line) => FRAME.test(line))
  if (first === -1) return undefined
  return lines.toSpliced(first + 1, 0, ...quotedSource(lines[first] ?? '')).join('\n')
}

function isAuthors(frame: string): boolean {
  const path = POSITION.exec(frame)?.[1]?.replaceAll('\\', '/')
  if (path === undefined || path.startsWith('node:') || path.includes('node_modules/')) return false
  return /(^|\/)packages\//.test(path) || !/(^|\/)(runtime|scripts|dist)\//.test(path)
}

function quotedSource(frame: string): string[] {
  const [, path = '', row] = POSITION.exec(frame) ?? []
  const text = existsSync(path) ? readFileSync(path, 'utf8').split('\n')[Number(row) - 1] : undefined
  return text ? [`      ${row} | ${text.trim().slice(0, 200)}`] : []
}

function shortPath(path: string): string {
  return isWithin(process.cwd(), path) ? relative(process.cwd(), path) : path
}
