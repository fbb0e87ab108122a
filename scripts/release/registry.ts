import semver from 'semver'
import { x } from 'tinyexec'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import type { Workspace } from '../../generators/workspace.ts'
import { manifestOf } from '../build/check-manifest.ts'
import type { Destination } from './destination.ts'

/** The npm registry at `url`, else the one that pnpm is set up for. Credentials are pnpm's own. */
export function registry({ root, scope }: Workspace, url: string | undefined): Destination {
  const flags = (pkg: Package): string[] => {
    const chosen = manifestOf(pkg).publishConfig?.registry ?? url
    // A scope's own registry in .npmrc would otherwise win over the flag.
    return chosen ? [`--registry=${chosen}`, `--config.${scope}:registry=${chosen}`] : []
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
      const tag = semver.prerelease(version) ? [`--tag=${semver.prerelease(version)?.[0]}`] : []
      // On the user's terminal, where pnpm can ask for a one-time password.
      const args = ['publish', tarball, '--no-git-checks', ...tag, ...flags(pkg)]
      const { exitCode } = await x('pnpm', args, { nodeOptions: { cwd: root, stdio: 'inherit' } })
      if (exitCode !== 0)
        throw new KitError(
          `${pkg.name}@${version} was not published. Fix the error above and run this again; it goes on from here.`,
        )
      return `${pkg.name}@${version}`
    },
  }
}
