// The rows that make any version of dsh ask the scripted model, and offer its tools in the way that a script expects.

/** What a dsh says of itself. */
export interface HostFacts {
  readonly version: string
  /** The output of `--dump-config`. */
  readonly config: string
}

const MODEL_ROW = 'llm-deepseek'
const PROVIDER = 'deepseek-official'

/** Declares that the default model of the workspace's own dsh takes images. */
export const IMAGE_MODEL_PATCH: object[] = [
  { id: MODEL_ROW, config: { models: [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }] } },
]

export function homePatch({ version, config }: HostFacts, modelUrl: string, codeMode: boolean): object[] {
  const rows = new Set([...config.matchAll(/^\s*- id: ['"]?([^\s'"]+)/gm)].map(([, id]) => id))
  const provider = /- id: agent-default-model\s(?:(?!- id:).)*?provider: ['"]?([^\s'"]+)/s.exec(config)?.[1]
  if (!rows.has(MODEL_ROW) || (provider ?? PROVIDER) !== PROVIDER) {
    throw new Error(
      `dsh ${version} was not started, because its default model is not one that a script can stand in for ` +
        `(the provider ${PROVIDER}, in the row ${MODEL_ROW}). Use a dsh as DeepSeek ships it.`,
    )
  }
  // This wins over DEEPSEEK_BASE_URL, which a launcher script may set to a real API.
  return [{ id: MODEL_ROW, config: { baseURL: modelUrl } }, ...toolModeRows(version, rows, codeMode)]
}

/** The newest hosts have a row for each mode, and start in Code Mode. Earlier ones have a setting. */
function toolModeRows(version: string, rows: ReadonlySet<unknown>, codeMode: boolean): object[] {
  const family = ['tool-registry', 'tool-executor'].find((name) => rows.has(`${name}-native`))
  if (family) {
    return [
      { id: `${family}-native`, disabled: codeMode },
      { id: `${family}-ptc`, disabled: !codeMode },
    ]
  }
  const codeModeName = /^0\.1\.[01]\b/.test(version) ? 'code' : 'ptc'
  return [{ id: 'tools', config: { mode: codeMode ? codeModeName : 'native' } }]
}
