// The fields of a package's settings page.
import type { ValueSpec } from '../../runtime/core/schema.ts'
import type { PageField } from '../../runtime/host/settings/protocol.ts'
import type { Credential, Description } from '../description.ts'
import type { BaseSpec } from './fields.ts'
import { CHINESE_LABELS } from './kit-labels.ts'
import type { SpecView } from './source.ts'

/** Undefined for a package with no page. */
export function describePage(
  { kind, settingsPage, locale, config: own = {} }: BaseSpec & { readonly config?: object },
  { config, knownKeys, memberFields = [] }: Description,
  credentials: readonly Credential[],
  source: SpecView,
): PageField[] | undefined {
  const allKeys = Object.keys(config)
  const refuseUnknown = (key: string, path: PropertyKey[], known: string[]): void => {
    if (!known.includes(key))
      source.report(path, `names ${key}, which is not a setting. Use one of: ${known.join(', ')}.`)
  }
  for (const language of ['en', 'zh'] as const) {
    for (const key of Object.keys(locale[language]?.config ?? {}))
      refuseUnknown(key, ['locale', language, 'config', key], [...allKeys, ...credentials.map(({ name }) => name)])
  }
  // dsh serves only the bundle's own page, so that one takes over its members' fields.
  if (settingsPage === false && memberFields.length === 0) return undefined
  const listed = settingsPage === true ? allKeys : settingsPage || []
  listed.forEach((key, index) => refuseUnknown(key, ['settingsPage', index], allKeys))
  const keys = new Set([...listed, ...memberFields.map(({ key }) => key)].filter((key) => allKeys.includes(key)))
  if (keys.size + credentials.length === 0)
    source.report(['settingsPage'], 'would be empty. Add settings under `config`, or remove it.')

  function labelsOf(key: string, title: string, description: ValueSpec['description']): PageField['labels'] {
    const inherited = memberFields.find((field) => field.key === key)?.labels
    // Under `config` a gate only changes the kit's defaults.
    const kits = kind === 'gate' || !Object.hasOwn(own, key) ? CHINESE_LABELS[key] : undefined
    const en = { title, description, ...inherited?.en, ...locale.en?.config?.[key] }
    return { en, zh: { ...en, ...kits, ...inherited?.zh, ...locale.zh?.config?.[key] } } as PageField['labels']
  }
  return [
    ...credentials.map(({ name, description }) => ({
      key: name,
      isCredential: true,
      labels: labelsOf(name, name, description),
    })),
    ...[...keys].map((key) => {
      const { title = keyInWords(key), description } = config[key]!
      return { key, labels: labelsOf(key, title, description), knownKeys: knownKeys?.[key] }
    }),
  ]
}

/** `maxRows` gives "Max rows". */
function keyInWords(key: string): string {
  const words = key
    .replace(/(?<=[a-z0-9])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[-_]+/g, ' ')
  return words.replace(/^./, (letter) => letter.toUpperCase())
}
