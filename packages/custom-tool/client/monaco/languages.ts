import 'monaco-editor/languages/definitions/javascript/register.js'
import { jsonDefaults } from 'monaco-editor/languages/features/json/register.js'
import { ModuleKind, ScriptTarget, javascriptDefaults } from 'monaco-editor/languages/features/typescript/register.js'

const RETURN_OUTSIDE_FUNCTION = 1108
const ALWAYS_A_MODULE = 3

const SCHEMA = { $ref: '#' }
const TYPE = { enum: ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'] }

function each(keywords: string, schema: object): Record<string, object> {
  return Object.fromEntries(keywords.split(' ').map((keyword) => [keyword, schema]))
}

/** The usual keywords, for completions. It allows others: what may be saved is up to the host's own check. */
const KEYWORDS = {
  properties: {
    type: { anyOf: [TYPE, { type: 'array', items: TYPE }] },
    properties: { type: 'object', additionalProperties: SCHEMA },
    required: { type: ['array', 'boolean'], items: { type: 'string' } },
    additionalProperties: { anyOf: [{ type: 'boolean' }, SCHEMA] },
    items: SCHEMA,
    uniqueItems: { type: 'boolean' },
    ...each('oneOf anyOf allOf', { type: 'array', items: SCHEMA }),
    ...each('enum examples', { type: 'array' }),
    ...each('description title pattern format', { type: 'string' }),
    ...each('minimum maximum multipleOf', { type: 'number' }),
    ...each('minLength maxLength minItems maxItems', { type: 'integer' }),
    ...each('const default', {}),
  },
}

export function setUpLanguages(): void {
  javascriptDefaults.setCompilerOptions({
    allowJs: true,
    checkJs: true,
    allowNonTsExtensions: true,
    target: ScriptTarget.ESNext,
    module: ModuleKind.ESNext,
    // So that `await` is allowed at the top, and a body's own names may hide the globals.
    moduleDetection: ALWAYS_A_MODULE,
    lib: ['esnext'],
  })
  javascriptDefaults.setDiagnosticsOptions({
    noSemanticValidation: false,
    noSuggestionDiagnostics: true,
    diagnosticCodesToIgnore: [RETURN_OUTSIDE_FUNCTION],
  })
  // The service reads `return` as `throw `, and would tidy that space out of the user's text.
  javascriptDefaults.setModeConfiguration({
    ...javascriptDefaults.modeConfiguration,
    documentRangeFormattingEdits: false,
    onTypeFormattingEdits: false,
    codeActions: false,
  })
}

export function setDeclarations(content: string): void {
  javascriptDefaults.setExtraLibs([{ content, filePath: 'file:///sandbox.d.ts' }])
}

let pendingSchema: number | undefined

/** Each change restarts the JSON worker, so all but the first wait for a pause in the typing. */
export function setSampleSchema(parameters: string): void {
  const pause = pendingSchema === undefined ? 0 : 400
  clearTimeout(pendingSchema)
  pendingSchema = setTimeout(setJsonSchemas, pause, parameters)
}

function setJsonSchemas(parameters: string): void {
  let schema: unknown
  try {
    schema = JSON.parse(parameters)
  } catch {
    // Until the parameters parse again, any sample will do.
  }
  jsonDefaults.setDiagnosticsOptions({
    validate: true,
    allowComments: false,
    enableSchemaRequest: false,
    schemaValidation: 'error',
    schemas: [
      { uri: 'dsh:keywords', fileMatch: ['parameters.json'], schema: KEYWORDS },
      { uri: 'dsh:parameters', fileMatch: ['sample.json'], schema: schema ?? {} },
    ],
  })
}
