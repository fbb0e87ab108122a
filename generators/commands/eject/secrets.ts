import { lintSource } from '@secretlint/core'
import { creator as patternRule } from '@secretlint/secretlint-rule-pattern'
import { rules as presetRules } from '@secretlint/secretlint-rule-preset-recommend'
import { KitError } from '../../kit-error.ts'

/** A long run that mixes letters and digits. Words, as in YOUR_API_KEY, and `${variables}` do not match. */
const TOKEN = String.raw`(?=[\w+/.-]{0,99}\d)(?=[\w+/.-]{0,99}[a-z])[\w+/.-]{16,}`

/** What secretlint's preset lacks: the key that every dsh user has, and keys with no vendor's prefix. */
const PATTERNS = [
  { name: 'DeepSeek API key', patterns: [String.raw`/\bsk-[0-9a-f]{32}\b/`] },
  { name: 'Google API key', patterns: [String.raw`/\bAIza[\w-]{35}/`] },
  { name: 'JSON Web Token', patterns: [String.raw`/\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/`] },
  { name: 'authorization header', patterns: [String.raw`/["'\x60](Bearer|Basic|Token) ${TOKEN}/i`] },
  {
    name: 'key, token or password',
    patterns: [
      String.raw`/(api.?key|access.?key|app.?key|token|secret|password|passwd)["']?\s{0,9}[:=]\s{0,9}["'\x60]${TOKEN}/i`,
      String.raw`/[?&](\w{0,20}(key|token|secret)|appid)=${TOKEN}/i`,
    ],
  },
]

const RULES = [
  // A comment in the code, which a model may have written, must not switch the scan off.
  ...presetRules
    .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
    .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } })),
  { id: patternRule.meta.id, rule: patternRule, options: { patterns: PATTERNS } },
]

/** Stops when one of the texts, which are about to be published, holds a credential. It never prints the credential. */
export async function refuseSecrets(tool: string, texts: Readonly<Record<string, unknown>>): Promise<void> {
  const findings = new Map<string, string>()
  for (const [part, value] of Object.entries(texts)) {
    const content = typeof value === 'string' ? value : JSON.stringify(value, null, 2).replaceAll('\\"', '"')
    const { messages } = await lintSource({
      source: { content, filePath: 'tool.js', ext: '.js', contentType: 'text' },
      options: { config: { rules: RULES }, noPhysicFilePath: true },
    })
    for (const { loc, ruleId, data } of messages) {
      const what =
        (data as { PATTERN_NAME?: string } | undefined)?.PATTERN_NAME ?? `${ruleId.replace(/^.*-rule-/, '')} credential`
      const place = typeof value === 'string' ? `line ${loc.start.line} of the ${part}` : `the ${part}`
      if (!findings.has(place)) findings.set(place, `  ${place}: ${what}`)
    }
  }
  if (findings.size === 0) return
  throw new KitError(
    `${tool} holds what looks like a credential, and a package is for publishing:\n${[...findings.values()].join('\n')}\n` +
      'Nothing was written. Take the credential out, for example by making it a parameter. If it is none, add --allow-secrets.',
  )
}
