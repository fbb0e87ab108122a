// In a toolset, the first tool that needs a setting such as `baseUrl` gets that key, and others get keys named for them.
// Were it to change hands, what users have set for one server or program would silently go to another.
import { typeNameOf } from '../names.ts'
import type { Package } from '../package.ts'
import { type Manifest, UNRELEASED } from './manifest.ts'
import { digest } from './owned-files.ts'

const ENTRY = 'tool.yml#config.'

/** For the ledger: a digest of the default of each setting that a toolset's kinds supply. */
export function settingDigests({ spec, config }: Package): Record<string, string> {
  if (spec.kind !== 'toolset') return {}
  const { config: own } = spec as typeof spec & { config: object }
  const supplied = Object.entries(config).filter(([key]) => !Object.hasOwn(own, key))
  return Object.fromEntries(
    supplied.map(([key, value]) => [ENTRY + key, digest(JSON.stringify(value.default ?? null))]),
  )
}

/** Throws if a released toolset's default has moved between a plain key and one that is named for a tool. */
export function checkSettingKeys(
  pkg: Package,
  { version = UNRELEASED }: Manifest,
  ledger: Readonly<Record<string, unknown>>,
): void {
  if (version === UNRELEASED) return
  const now = settingDigests(pkg)
  for (const [entry, current] of Object.entries(now)) {
    const earlier = ledger[entry]
    if (earlier === undefined || earlier === current) continue
    const key = entry.slice(ENTRY.length)
    const isVariant = (other: string): boolean => other.startsWith(ENTRY) && other.endsWith(typeNameOf(key))
    const wasDisplaced = Object.keys(now).some((other) => isVariant(other) && !ledger[other] && now[other] === earlier)
    const wasTakenOver = Object.keys(ledger).some(
      (other) => isVariant(other) && !now[other] && ledger[other] === current,
    )
    if (wasDisplaced || wasTakenOver) {
      throw pkg.errorAt(
        ['tools'],
        `would give the setting ${key} to another tool than before, and with it what users have set there. ` +
          `Put the tool that had it first again. If that cannot be, run \`pnpm generate sync --force\` and tell users in a changeset.`,
      )
    }
  }
}
