// Loaded with --import. Before each change that a command makes to the workspace, it copies the workspace as it is: that is
// what a kill at this step would leave. With KILL_AT it does kill the command, at that step.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { basename, join, sep } from 'node:path'

const { STEPS_FOLDER, KILL_AT } = process.env
const root = process.cwd()
const isLeftOut = (path) => ['node_modules', 'lib'].includes(basename(path))
let step = 0
let isCopying = false

function beforeChange(path) {
  if (isCopying || !String(path).startsWith(root + sep) || String(path).split(sep).some(isLeftOut)) return
  if (String(step) === KILL_AT) process.kill(process.pid, 'SIGKILL')
  isCopying = true
  if (STEPS_FOLDER)
    fs.cpSync(root, join(STEPS_FOLDER, String(step)), { recursive: true, filter: (from) => !isLeftOut(from) })
  isCopying = false
  step++
}

const CHANGES = ['copyFile', 'mkdir', 'rename', 'rm', 'rmdir', 'unlink', 'writeFile']
for (const [owner, suffix] of [
  [fs, 'Sync'],
  [fs.promises, ''],
]) {
  for (const name of CHANGES) {
    const original = owner[name + suffix]
    owner[name + suffix] = (...args) => {
      if (name !== 'mkdir' || !fs.existsSync(args[0])) beforeChange(args[name === 'copyFile' ? 1 : 0])
      return original(...args)
    }
  }
}
syncBuiltinESMExports()
