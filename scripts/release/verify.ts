import { readFileSync } from 'node:fs'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { list } from 'tar'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import type { DshProgram } from '../../runtime/harness/dsh-program.ts'
import { Dsh } from '../../runtime/harness/dsh.ts'

const NEEDED_FILES = ['cordis.patch.yml', 'lib/index.js', 'lib/THIRD-PARTY-NOTICES.md']

/** Checks the very file that will be published. The build has already checked the manifest. */
export async function verifyTarball(pkg: Package, tarball: string, ownDsh?: DshProgram): Promise<void> {
  const problems = [...(await lintProblems(tarball)), ...(await missingFiles(tarball))]
  if (problems.length === 0) problems.push(...(await bootProblems(pkg, tarball).catch(asProblems)))
  if (problems.length === 0 && ownDsh) {
    const found = await bootProblems(pkg, tarball, ownDsh).catch(asProblems)
    problems.push(...found.map((problem) => `With ${ownDsh.at(-1)}: ${problem}`))
  }
  if (problems.length > 0)
    throw new KitError(`${pkg.name} cannot be released:\n${problems.map((problem) => `  ${problem}`).join('\n')}`)
}

function asProblems(error: Error): string[] {
  return [error.message]
}

export async function lintProblems(tarball: string): Promise<string[]> {
  const { messages, pkg } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: 'error',
  })
  return messages.map((message) => `publint: ${formatMessage(message, pkg)}`)
}

async function missingFiles(tarball: string): Promise<string[]> {
  const packed: string[] = []
  await list({ file: tarball, onReadEntry: ({ path }) => packed.push(path) })
  const missing = NEEDED_FILES.filter((file) => !packed.includes(`package/${file}`))
  return missing.map((file) => `${file} is not in the tarball. Remove what excludes it from "files" in package.json.`)
}

/** Alone in an empty home, so that no other package can make up for what it lacks. */
async function bootProblems(pkg: Package, tarball: string, program?: DshProgram): Promise<string[]> {
  await using dsh = await Dsh.create({ program })
  await dsh.install([tarball])
  const { first, stderr } = await dsh.run([])
  // It needs a service of dsh web, or of another plugin. Its examples still check that it has its tools.
  const notice = /^dsh-kit: .* is off, because this profile lacks the service .*/m.exec(stderr)?.[0]
  if (notice) console.error(`In the headless profile, ${notice.replace('dsh-kit: ', '')}`)
  if (notice || Object.hasOwn(manifestIn(pkg.dir).dsh ?? {}, 'client')) {
    await dsh.install([tarball], 'web')
    await (await dsh.web())[Symbol.asyncDispose]()
  }
  if (notice) return []
  const offered = new Set(first?.tools?.map((tool) => tool.function.name))
  return pkg.toolNames
    .filter((tool) => !offered.has(tool))
    .map((tool) => `dsh booted, but did not offer the tool ${tool} to the model.`)
}
