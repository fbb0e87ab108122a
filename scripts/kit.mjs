// Sets up what is missing (Node 24, pnpm, dependencies), then runs `pnpm <script> [args]`.
// All that it downloads goes into .toolchain/ and node_modules/. It runs on Node 16 and later, with no package and no `sh`.
import { spawn, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)))
const TOOLS = join(ROOT, '.toolchain')
const IS_WINDOWS = process.platform === 'win32'
/** Set-up prints on stderr, so that stdout holds only the script's own output. */
const TO_STDERR = { stdio: ['ignore', 2, 2] }

const args = process.argv.slice(2)
if (args.length === 0) fail('usage: node scripts/kit.mjs <script> [args], as in: node scripts/kit.mjs demo', 2)

const pnpm = ensurePnpm(ensureNode())
ensureDependencies(pnpm)
handOver([...pnpm, '--dir', ROOT, ...args])

/** Puts a current Node first on PATH, and returns its path. */
function ensureNode() {
  const node = isCurrent(process.version) ? process.execPath : (fetchedNode() ?? fetchNode())
  if (!node) fail('could not get Node 24. Install Node 24.11 or later, and run this again.')
  putOnPath(dirname(node))
  return node
}

function isCurrent(version) {
  const [major, minor] = version.slice(1).split('.').map(Number)
  return major > 24 || (major === 24 && minor >= 11)
}

/** Looks where micromamba and npm put it. */
function fetchedNode() {
  const places = IS_WINDOWS
    ? ['node.exe', 'node_modules/node/bin/node.exe']
    : ['bin/node', 'node_modules/node/bin/node']
  return places.map((place) => join(TOOLS, 'node', place)).find((node) => isCurrent(versionOf(node)))
}

function fetchNode() {
  say('getting Node 24 into .toolchain/')
  const prefix = join(TOOLS, 'node')
  rmSync(prefix, { recursive: true, force: true })
  const create = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '-c', 'conda-forge']
  if (spawnSync('micromamba', [...create, 'nodejs>=24.11,<25'], TO_STDERR).status !== 0) npmInstall('node', 'node@24')
  return fetchedNode()
}

/** Puts the pnpm that package.json names on PATH, and returns the command that starts it. */
function ensurePnpm(node) {
  const wanted = /"packageManager":\s*"pnpm@([\w.-]+)/.exec(textOf(join(ROOT, 'package.json')))?.[1]
  if (!wanted) fail('package.json must name a version of pnpm, as in: "packageManager": "pnpm@11.29.2"')
  const modules = join(TOOLS, 'pnpm/node_modules')
  if (!textOf(join(modules, 'pnpm/package.json')).includes(`"version": "${wanted}"`)) {
    // This does not find Windows' pnpm.cmd, and rightly: cmd.exe would garble the quotes of a JSON argument.
    if (versionOf('pnpm') === wanted) return ['pnpm']
    say(`getting pnpm ${wanted} into .toolchain/`)
    npmInstall('pnpm', `pnpm@${wanted}`)
  }
  putOnPath(join(modules, '.bin'))
  return [node, join(modules, 'pnpm/bin/pnpm.mjs')]
}

function ensureDependencies([program, ...start]) {
  const stamp = join(ROOT, 'node_modules/.kit-installed')
  if (textOf(stamp) === dependencyState()) return
  say('installing dependencies')
  const install = ['--dir', ROOT, 'install', '--no-frozen-lockfile', '--config.confirmModulesPurge=false']
  if (spawnSync(program, [...start, ...install], TO_STDERR).status !== 0)
    fail('the install stopped at the error above.')
  writeFileSync(stamp, dependencyState())
}

function dependencyState() {
  const packages = existsSync(join(ROOT, 'packages')) ? readdirSync(join(ROOT, 'packages')).sort() : []
  const manifests = packages.map((folder) => `packages/${folder}/package.json`)
  const texts = ['pnpm-lock.yaml', 'pnpm-workspace.yaml', 'package.json', ...manifests].map((file) =>
    textOf(join(ROOT, file)),
  )
  return createHash('sha1').update(texts.join('')).digest('hex')
}

/** Runs the command in this process's stead, and ends as it does. */
function handOver([program, ...rest]) {
  const child = spawn(program, rest, { stdio: 'inherit' })
  // Ctrl-C reaches the child from the terminal, and it may have cleaning up to do.
  process.on('SIGINT', () => {})
  process.on('SIGTERM', () => child.kill())
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
}

function npmInstall(folder, spec) {
  const cwd = join(TOOLS, folder)
  mkdirSync(cwd, { recursive: true })
  // One line for a shell, because npm is a .cmd file on Windows. No word in it needs quoting.
  const command = `npm install --prefix . --no-audit --no-fund --no-package-lock --loglevel=error ${spec}`
  if (spawnSync(command, { ...TO_STDERR, cwd, shell: true }).status !== 0) {
    fail(`npm could not get ${spec}. Check that npm is installed and can reach its registry, and run this again.`)
  }
}

/** Empty when the program does not start. */
function versionOf(program) {
  const { stdout } = spawnSync(program, ['--version'], { cwd: ROOT, encoding: 'utf8' })
  return stdout?.trim() ?? ''
}

function putOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`
}

function textOf(file) {
  return existsSync(file) ? readFileSync(file, 'utf8') : ''
}

function say(message) {
  console.error(`kit: ${message}`)
}

function fail(message, code = 1) {
  say(message)
  process.exit(code)
}
