import { type ParseArgsOptionsConfig, parseArgs } from 'node:util'
import { parseFlags } from '../flags.ts'
import { kindNames, loadKind } from '../kind.ts'
import { KitError } from '../kit-error.ts'
import { toolNameOf } from '../names.ts'
import { newFolderProblem, planNewPackage } from '../plan/package-plan.ts'
import { findWorkspace } from '../workspace.ts'
import { type Answers, Interview, type Question, usageOf } from './ask.ts'
import { NEW_PACKAGE_FLAGS, writeNewPackage } from './new-package.ts'
import { paramProblem, parseParams } from './param-flag.ts'

const DEFAULT_KIND = 'function'

const USAGE = `pnpm generate tool <name> [--kind K] [--description D] [--param name:type]... [--yes] [--dry-run] [--no-install]

  The kinds are ${kindNames().join(', ')}. With --kind, --help also lists that kind's own flags.`

const KIND: Question = {
  flag: 'kind',
  message: 'Kind of package',
  fallback: DEFAULT_KIND,
  choices: () =>
    Promise.all(
      kindNames().map(async (value) => ({ name: `${value.padEnd(9)} ${(await loadKind(value)).summary}`, value })),
    ),
  problem: (kind) =>
    kindNames().includes(kind) ? undefined : `There is no kind "${kind}". Use one of: ${kindNames().join(', ')}.`,
}

const PARAM: Question = {
  flag: 'param',
  type: 'list',
  message: 'Parameter, as name:type or name?:type',
  problem: paramProblem,
}

export async function main(args: string[]): Promise<void> {
  const given = await readFlags(args)
  const workspace = findWorkspace()
  const interview = new Interview(given)
  const nameQuestion: Question = {
    flag: 'name',
    positional: true,
    message: 'Package name, such as my-tool',
    problem: (name) => newFolderProblem(workspace, name),
  }
  const { name: folder, kind: kindName } = (await interview.ask([nameQuestion, KIND])) as { name: string; kind: string }
  const kind = await loadKind(kindName)
  if (given.param && !kind.takesParameters)
    throw new KitError(`A package of the kind ${kindName} has no parameters. Remove --param.`)

  const name = toolNameOf(folder)
  const answers = await interview.ask([
    { flag: 'description', message: 'What does it do?', fallback: `The ${name} tool.` },
    ...(kind.takesParameters ? [PARAM] : []),
    ...(kind.questions ?? []),
  ])
  const starter = kind.starter({ name, parameters: parseParams((answers.param ?? []) as string[]), answers })
  const plan = await planNewPackage(workspace, {
    folder,
    spec: { kind: kindName, name, description: String(answers.description), ...starter },
  })
  interview.printEquivalent('pnpm generate tool')
  await writeNewPackage(workspace, folder, plan, given)
}

/** Which flags exist depends on `--kind`, so that one is read first. */
async function readFlags(args: string[]): Promise<Answers> {
  const { kind = DEFAULT_KIND } = parseArgs({ args, options: { kind: { type: 'string' } }, strict: false }).values
  const kindName = String(kind).toLowerCase()
  const problem =
    typeof kind === 'string' ? KIND.problem?.(kindName) : `--kind needs a value: ${kindNames().join(', ')}.`
  if (problem) throw new KitError(problem)
  const { questions = [] } = await loadKind(kindName)

  const options: ParseArgsOptionsConfig = { ...NEW_PACKAGE_FLAGS, description: { type: 'string' } }
  for (const { flag, type } of [KIND, PARAM, ...questions]) {
    options[flag] = { type: type === 'switch' ? 'boolean' : 'string', multiple: type === 'list' }
  }
  const usage = [USAGE, ...questions.map((question) => `  ${usageOf(question).padEnd(22)} ${question.message}`)].join(
    '\n',
  )
  const { values, positionals } = parseFlags(args, usage, options, 1)
  return { ...(values as Answers), name: positionals[0], kind: values.kind === undefined ? undefined : kindName }
}
