// A process of its own: runs the .cmd or .bat file in its arguments, and ends as that does.
import { spawnSync } from 'cross-spawn'

const NOT_STARTED = 126

// npm's shims name `node` bare, and cmd.exe would take it from the working folder.
process.env.NoDefaultCurrentDirectoryInExePath = '1'

const [file = '', ...args] = process.argv.slice(2)
try {
  const { status, error } = spawnSync(file, args, { stdio: 'inherit', windowsHide: true })
  if (error) throw error
  process.exitCode = status ?? NOT_STARTED
} catch (error) {
  console.error(`Could not start ${file}: ${(error as Error).message}`)
  process.exitCode = NOT_STARTED
}
