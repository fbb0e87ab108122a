import { type ParseArgsOptionsConfig, parseArgs } from 'node:util'
import { KitError } from './kit-error.ts'

type Parsed<Options extends ParseArgsOptionsConfig> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>

export const TEXT = { type: 'string' } as const
export const SWITCH = { type: 'boolean' } as const

/** Reads a command's arguments. `--help` prints the usage and exits. */
export function parseFlags<const Options extends ParseArgsOptionsConfig>(
  args: string[],
  usage: string,
  options: Options,
  maxPositionals: number,
): Parsed<Options> {
  let parsed
  try {
    parsed = parseArgs({
      args,
      options: { ...options, help: { type: 'boolean', short: 'h' } },
      allowPositionals: true,
      tokens: true,
    })
  } catch (error) {
    throw new KitError(`${(error as Error).message.replace(/ To specify a positional.*/s, '')}\n\nUsage: ${usage}`)
  }
  if (Reflect.get(parsed.values, 'help')) {
    console.log(`Usage: ${usage}`)
    process.exit(0)
  }
  const withValue = parsed.tokens.flatMap((token) =>
    token.kind === 'option' && token.value !== undefined ? [token.name] : [],
  )
  const repeated = withValue.find((name, index) => !options[name]?.multiple && withValue.indexOf(name) < index)
  if (repeated) throw new KitError(`--${repeated} is given more than once, and takes one value.\n\nUsage: ${usage}`)
  const extra = parsed.positionals[maxPositionals]
  if (extra !== undefined)
    throw new KitError(`Unexpected argument "${extra}". Quote a value that has spaces.\n\nUsage: ${usage}`)
  return parsed as Parsed<Options>
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY
}
