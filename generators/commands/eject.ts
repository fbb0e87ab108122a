import { shellWord } from '../../runtime/core/shell-word.ts'
import { SANDBOX_DEFAULTS } from '../../runtime/sandbox/config.ts'
import { codeOfFile } from '../../runtime/sandbox/source.ts'
import type { ToolRecord } from '../../runtime/store/record.ts'
import { SWITCH, TEXT, parseFlags } from '../flags.ts'
import type { Prepared } from '../generator.ts'
import { BODY_PATH } from '../kinds/sandbox/spec.ts'
import { KitError } from '../kit-error.ts'
import { folderNameOf } from '../names.ts'
import { type NewPackage, newFolderProblem, planNewPackage } from '../plan/package-plan.ts'
import { findWorkspace } from '../workspace.ts'
import { Interview } from './ask.ts'
import { bodyFile } from './eject/body-file.ts'
import { chooseTool } from './eject/choose.ts'
import { refuseSecrets } from './eject/secrets.ts'
import { NEW_PACKAGE_FLAGS, newPackage } from './new-package.ts'

const USAGE = `pnpm generate eject [<tool>] [--dsh-home D] [--workspace W] [--yes] [--dry-run] [--no-install]

  --dsh-home <folder>    Where the custom tools are. The default is $DSH_HOME, then ~/.dsh.
  --workspace <folder>   Whose workspace tools to include. The default is the current folder.
  --from <place>         workspace or global, when both have the name.
  --folder <name>        The folder under packages/. The default is the tool's name with hyphens.
  --example <json>       Runs the tool with these arguments and records an example. It may repeat.
  --example-file <path>  Lets examples use this file of the workspace, and publishes it. It may repeat.
                         With <path>=<other file>, that other file's content stands in for it.
  --allow-secrets        Goes on although the scan found what looks like a credential.`

const FLAGS = {
  ...NEW_PACKAGE_FLAGS,
  'dsh-home': TEXT,
  workspace: TEXT,
  from: TEXT,
  folder: TEXT,
  example: { type: 'string', multiple: true },
  'example-file': { type: 'string', multiple: true },
  'allow-secrets': SWITCH,
} as const

export async function prepare(args: string[]): Promise<Prepared> {
  const { values: flags, positionals } = parseFlags(args, USAGE, FLAGS, 1)
  const workspace = findWorkspace()
  const given = { ...flags, tool: positionals[0] }
  const interview = new Interview(given)
  const { tool, source } = await chooseTool(interview, given)
  const folder = flags.folder ?? folderNameOf(tool.name)
  const problem = newFolderProblem(workspace, folder)
  if (problem) throw new KitError(`${problem}\nTo eject under another name, add --folder <name>.`)

  const { spec, files } = packageOf(tool)
  const scan = async (texts: Record<string, unknown>): Promise<void> =>
    flags['allow-secrets'] ? undefined : refuseSecrets(tool.name, texts)
  // Before any example runs, and so before a credential in the code is used.
  await scan({ code: tool.code, description: tool.description, schema: tool.parameters })
  const { example: calls = [], 'example-file': fileChoices = [] } = flags
  if (calls.length === 0 && fileChoices.length > 0)
    throw new KitError('--example-file needs an --example that uses the file.')
  const request = {
    tool,
    source,
    budgets: spec.budgets,
    calls,
    fileChoices,
    isDryRun: Boolean(flags['dry-run']),
    interview,
    scan,
  }
  const examples = calls.length > 0 ? await (await import('./eject/examples.ts')).examplesFor(request) : []

  const withExamples = { ...spec, examples }
  const plan = await planNewPackage(workspace, { folder, spec: withExamples, files })
  const kept = Object.entries(flags).filter(([flag]) => !(flag in NEW_PACKAGE_FLAGS) && flag !== 'from')
  const words = kept.flatMap(([flag, value]) =>
    [value].flat().map((item) => (item === true ? `--${flag}` : `--${flag} ${shellWord(String(item))}`)),
  )
  interview.printEquivalent(['pnpm generate eject', ...words].join(' '))
  return newPackage(workspace, folder, plan, flags)
}

/** Takes from the record only what the tool needs to run: none of its dates, ids or paths, and of its keys the names. */
export function packageOf(tool: ToolRecord): Pick<NewPackage, 'files'> & {
  spec: NewPackage['spec'] & { scope: string; inputSchema: object; budgets?: { maxCodeBytes: number } }
} {
  const { name, description, parameters, code, scope, credentials, hosts } = tool
  const keys = credentials.length > 0 && { credentials, hosts }
  const script = bodyFile(code)
  const bytes = Buffer.byteLength(codeOfFile(script))
  const budgets = bytes > SANDBOX_DEFAULTS.maxCodeBytes && { budgets: { maxCodeBytes: 2 * bytes } }
  return {
    spec: { kind: 'sandbox', name, description, scope, ...keys, inputSchema: parameters, ...budgets },
    files: { [BODY_PATH]: script },
  }
}
