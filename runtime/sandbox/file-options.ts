// The options of a body's `fs` calls. Each is honoured as in Node, or refused before anything is done.
import { refusal } from './workspace-path.ts'

export interface FileOptions {
  readonly encoding?: string | null
  readonly flag?: string
  readonly mode?: number
  readonly flush?: boolean
  readonly recursive?: boolean
  readonly force?: boolean
}

type Rule = readonly [wanted: string, accepts: (value: unknown) => boolean]

const oneOf = (...choices: unknown[]): Rule => [choices.map(String).join(', '), (value) => choices.includes(value)]
const upTo = (most: number, wanted: string): Rule => [
  wanted,
  (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most,
]

const FLAG = oneOf(true, false)
const ENCODING: Rule = ['the name of an encoding, or null', (value) => value === null || typeof value === 'string']
const PERMISSIONS = upTo(0o777, 'a number up to 0o777')
const WRITING = {
  encoding: ENCODING,
  flag: oneOf('w', 'wx', 'w+', 'wx+', 'a', 'ax', 'a+', 'ax+'),
  mode: PERMISSIONS,
  flush: FLAG,
}

const RULES: Readonly<Record<string, Readonly<Record<string, Rule>>>> = {
  readFile: { encoding: ENCODING, flag: oneOf('r') },
  readdir: { encoding: oneOf('utf8', 'utf-8'), recursive: FLAG, withFileTypes: FLAG },
  stat: { bigint: oneOf(false) },
  lstat: { bigint: oneOf(false) },
  access: { mode: upTo(7, 'made of fs.constants.R_OK, W_OK and X_OK') },
  writeFile: WRITING,
  appendFile: WRITING,
  copyFile: { mode: upTo(1, '0 or fs.constants.COPYFILE_EXCL') },
  mkdir: { recursive: FLAG, mode: PERMISSIONS },
  rm: { recursive: FLAG, force: FLAG },
}

export function checkedOptions(method: string, json: string): FileOptions {
  const rules = RULES[method] ?? {}
  const options = Object(JSON.parse(json)) as FileOptions
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, name) ? rules[name] : undefined
    if (rule?.[1](value)) continue
    const remedy = rule ? `It takes: ${rule[0]}.` : `Its options: ${Object.keys(rules).join(', ') || 'none'}.`
    const given = `${name}: ${JSON.stringify(value)}`.slice(0, 100)
    throw refusal(`Nothing was done: fs.${method} cannot honour the option ${given}. ${remedy}`, 'EINVAL')
  }
  return options
}
