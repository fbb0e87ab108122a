export const FS = `
type SandboxFileKind = Record<'isFile' | 'isDirectory' | 'isSymbolicLink', () => boolean>
type SandboxTime = 'atime' | 'mtime' | 'ctime' | 'birthtime'
type Stats = SandboxFileKind & Record<SandboxTime, Date> & Record<'size' | 'mode' | \`\${SandboxTime}Ms\`, number>
type Dirent = SandboxFileKind & { name: string; parentPath: string }

interface SandboxWriteOptions {
  encoding?: string | null
  flag?: 'w' | 'wx' | 'w+' | 'wx+' | 'a' | 'ax' | 'a+' | 'ax+'
  mode?: number
  flush?: boolean
  signal?: AbortSignal
}

/** The calling agent's workspace, as in fs/promises. Paths are relative to its root and cannot leave it. */
declare const fs: {
  readonly promises: typeof fs
  readonly constants: Record<'F_OK' | 'R_OK' | 'W_OK' | 'X_OK' | 'COPYFILE_EXCL', number>
  /** Gives text, by default from UTF-8. A file that is not valid in the encoding is an error. */
  readFile(path: string, options?: string | { encoding?: string; flag?: 'r'; signal?: AbortSignal }): Promise<string>
  /** Gives the bytes. */
  readFile(path: string, options: null | { encoding: null; flag?: 'r'; signal?: AbortSignal }): Promise<Buffer>
  /** Writes a file, and creates its parent folders. */
  writeFile(path: string, content: string | BufferSource, options?: string | SandboxWriteOptions): Promise<void>
  appendFile(path: string, content: string | BufferSource, options?: string | SandboxWriteOptions): Promise<void>
  readdir(dir?: string, options?: { recursive?: boolean; withFileTypes?: false }): Promise<string[]>
  readdir(dir: string, options: { recursive?: boolean; withFileTypes: true }): Promise<Dirent[]>
  /** Lists a folder, by default the root. With recursive, each name is a path from that folder. */
  list(dir?: string, options?: { recursive?: boolean }): Promise<{ name: string; type: 'file' | 'directory' | 'other' }[]>
  stat(path: string): Promise<Stats>
  lstat(path: string): Promise<Stats>
  access(path: string, mode?: number): Promise<void>
  mkdir(path: string, options?: { recursive?: boolean; mode?: number }): Promise<string | undefined>
  rename(from: string, to: string): Promise<void>
  copyFile(from: string, to: string, mode?: number): Promise<void>
  rm(path: string, options?: { recursive?: boolean; force?: boolean }): Promise<void>
  rmdir(path: string): Promise<void>
  unlink(path: string): Promise<void>
}
`
