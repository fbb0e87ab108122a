import { lintSource } from '@secretlint/core'
import { creator as patternRule } from '@secretlint/secretlint-rule-pattern'
import { rules as presetRules } from '@secretlint/secretlint-rule-preset-recommend'
import { KitError } from '../../kit-error.ts'

/** A long run that mixes letters and digits. Words, as in YOUR_API_KEY, and `${variables}` do not match. */
const TOKEN = String.raw`(?=[\w+/.-]{0,99}\d)(?=[\w+/.-]{0,99}[a-z])[\w+/.-]{16,}`

/** The same with no quotes around it. Four digits tell it from a name in code, such as `base64EncodedValue`. */
const BARE_TOKEN = String.raw`(?=(?:[a-z_+/.-]{0,99}\d){4})[\w+/.-]{16,}(?![\w(])`
const SECRET_WORD = String.raw`(?:(?:api|access|app|secret|private).?key|token|secret|credentials?)`
const PASSWORD_WORD = String.raw`(?:password|passwd|passphrase|[_.-]pass|[_.-]pwd)`
/** What leads from such a word to its value, in code, .env, YAML, INI, XML or a command's flag. */
const TO_VALUE = String.raw`(?:[_-]\w{1,20})?["']?[ \t]{0,9}(?:[:=>]|:=|=>)[ \t]{0,9}`
/** A variable, a placeholder, an address or a setting. */
const NO_SECRET = String.raw`(?![$<{%*/]|https?:|your|change.?me|example|dummy|x{4}|(?:true|false|null|none|string|required|optional|undefined)\b)`
const SECRET_NAME = `(?:${SECRET_WORD}|${PASSWORD_WORD}|[_.-]key)`

/** What secretlint's preset lacks: the key that every dsh user has, and keys with no vendor's prefix. */
const PATTERNS = [
  { name: 'DeepSeek API key', patterns: [String.raw`/\bsk-[0-9a-f]{32}\b/`] },
  { name: 'Google API key', patterns: [String.raw`/\bAIza[\w-]{35}/`] },
  { name: 'JSON Web Token', patterns: [String.raw`/\beyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/`] },
  { name: 'authorization header', patterns: [String.raw`/(["'\x60]|[:=] ?)(Bearer|Basic|Token) ${TOKEN}/i`] },
  {
    name: 'key, token or password',
    patterns: [
      String.raw`/${SECRET_NAME}${TO_VALUE}(?:\s{0,9}["'\x60]${TOKEN}|${BARE_TOKEN})/i`,
      String.raw`/--[\w-]{0,20}${SECRET_NAME} ["']?${BARE_TOKEN}/i`,
      String.raw`/[?&](\w{0,20}(key|token|secret)|appid)=${TOKEN}/i`,
    ],
  },
]

/** In a file or a result, a word after such a name is a value and never a variable, so shorter ones count too. */
const DATA_PATTERN = {
  name: 'key, token or password',
  patterns: [
    String.raw`/${SECRET_WORD}${TO_VALUE}["']?${NO_SECRET}(?:(?=\S{0,99}\d)(?=\S{0,99}[a-z])[^\s"',]{8,}|[^\s"',]{16,})/i`,
    String.raw`/${PASSWORD_WORD}${TO_VALUE}["']?${NO_SECRET}[^\s"',]{6,}/i`,
  ],
}

// A comment in the code, which a model may have written, must not switch the scan off.
const PRESET_RULES = presetRules
  .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } }))

/** Stops when one of the texts, which are about to be published, holds a credential. It never prints the credential. */
export async function refuseSecrets(tool: string, texts: Readonly<Record<string, unknown>>): Promise<void> {
  const findings = new Map<string, string>()
  for (const [part, value] of Object.entries(texts)) {
    const content = typeof value === 'string' ? value : unescaped(JSON.stringify(value, null, 2))
    const patterns = part.startsWith('example') ? [...PATTERNS, DATA_PATTERN] : PATTERNS
    const rules = [...PRESET_RULES, { id: patternRule.meta.id, rule: patternRule, options: { patterns } }]
    const { messages } = await lintSource({
      source: { content, filePath: 'tool.js', ext: '.js', contentType: 'text' },
      options: { config: { rules }, noPhysicFilePath: true },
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
      "Nothing was written. Take the credential out, for example by naming it under the tool's credentials. If it is none, add --allow-secrets.",
  )
}

/** JSON whose strings show their quotes and lines as they are. */
function unescaped(json: string): string {
  return json.replace(/\\(["nrt])/g, (_escape, letter: string) => (letter === '"' ? letter : '\n'))
}
