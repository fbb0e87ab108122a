import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import { isHostPackage } from '../../runtime/host/versions.ts'

/** pnpm refuses to run these in a profile until the user allows them. The last three run on a git install. */
const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepare', 'prepack', 'prepublish']

/** Refuses the edits to package.json that would make a plugin fail to install, or break the host. */
export function checkManifest(pkg: Package): void {
  const manifest = manifestIn(pkg.dir)
  const problems: string[] = []
  for (const field of ['dependencies', 'optionalDependencies'] as const) {
    for (const [name, range] of Object.entries(manifest[field] ?? {})) {
      if (isHostPackage(name) || isHostPackage(range.replace('npm:', ''))) {
        problems.push(
          `${name} is under ${field}, so it would replace the host's own copy and break every tool call. Move it to peerDependencies.`,
        )
      } else if (name === '@dsh-kit/runtime' || name === 'dsh-kit' || /^(workspace|link|file):/.test(range)) {
        problems.push(
          `${name} is under ${field}, where users cannot install it from. Move it to devDependencies; the build inlines those.`,
        )
      }
    }
  }
  for (const script of INSTALL_SCRIPTS.filter((name) => manifest.scripts?.[name])) {
    problems.push(`the ${script} script would block \`dsh plugin add\`. Remove it; the package ships already built.`)
  }
  for (const field of ['bundleDependencies', 'bundledDependencies'].filter((name) => name in manifest)) {
    problems.push(
      `${field} can hide packages from the host. Remove it and use devDependencies; the build inlines those.`,
    )
  }
  if (problems.length > 0)
    throw new KitError(problems.map((problem) => `packages/${pkg.folder}/package.json: ${problem}`).join('\n'))
}
