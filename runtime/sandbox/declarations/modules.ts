export const MODULES = `
interface SandboxPath extends Record<'dirname' | 'extname' | 'normalize', (path: string) => string> {
  readonly sep: string
  readonly delimiter: string
  join(...parts: string[]): string
  /** Starts at the workspace. */
  resolve(...parts: string[]): string
  relative(from: string, to: string): string
  basename(path: string, suffix?: string): string
  isAbsolute(path: string): boolean
  parse(path: string): Record<'root' | 'dir' | 'base' | 'ext' | 'name', string>
  format(parts: Partial<ReturnType<SandboxPath['parse']>>): string
}

declare const path: SandboxPath & Record<'posix' | 'win32', SandboxPath>

type SandboxModule = 'buffer' | 'crypto' | 'fs' | 'fs/promises' | 'path' | 'timers/promises' | 'url' | 'util' | 'zlib'

/** Gives the common parts of these modules of Node. */
declare function require(name: SandboxModule | \`node:\${SandboxModule}\`): any
`
