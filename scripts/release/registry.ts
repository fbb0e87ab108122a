import semver from 'semver'
import { x } from 'tinyexec'
import { KitError } from '../../generators/kit-error.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'
import type { Workspace } from '../../generators/workspace.ts'
import type { Destination, Releasable } from './destination.ts'

const TRUST_REMEDY =
  ' A workflow can publish only a package that is on npm already and that trusts it. See "The first publish" in docs/releasing.md.'

/** The npm registry at `url`, else the one that pnpm is set up for. pnpm logs in, by trusted publishing where it can. */
export function registry({ root }: Workspace, url: string | undefined): Destination {
  const flags = (pkg: Releasable): string[] => {
    const chosen = manifestIn(pkg.dir).publishConfig?.registry ?? url
    if (!chosen) return []
    // A scope's own registry in .npmrc would otherwise win over the flag.
    const scope = /^@[^/]+/.exec(pkg.name)?.[0]
    return [`--registry=${chosen}`, ...(scope ? [`--config.${scope}:registry=${chosen}`] : [])]
  }
  return {
    label: url ?? 'the registry',
    async has(pkg, version) {
      const args = ['view', pkg.name, 'versions', '--json', '--config.fetch-retries=0', ...flags(pkg)]
      const { exitCode, stdout, stderr } = await x('pnpm', args, { nodeOptions: { cwd: root } })
      if (exitCode === 0) return [JSON.parse(stdout)].flat().includes(version)
      if (/FETCH_404|E404/.test(stdout + stderr)) return false
      throw new KitError(
        `${stdout}${stderr}\nCould not ask the registry about ${pkg.name}. Check its address and your login, and run this again.`,
      )
    },
    async put(pkg, version, tarball) {
      const prerelease = semver.prerelease(version)
      const tag = prerelease ? [`--tag=${prerelease[0]}`] : []
      // On the user's terminal, where pnpm can ask for a one-time password.
      const args = ['publish', tarball, '--no-git-checks', ...tag, ...flags(pkg)]
      const { exitCode } = await x('pnpm', args, { nodeOptions: { cwd: root, stdio: 'inherit' } })
      if (exitCode !== 0)
        throw new KitError(
          `${pkg.name}@${version} was not published. Fix the error above and run this again; it goes on from here.${process.env.GITHUB_ACTIONS ? TRUST_REMEDY : ''}`,
        )
      return `${pkg.name}@${version}`
    },
  }
}
