import { type ParseArgsOptionsConfig, parseArgs } from 'node:util'
import { parseFlags } from '../flags.ts'
import type { Prepared } from '../generator.ts'
import { kindNames, loadKind } from '../kind.ts'
import { KitError } from '../kit-error.ts'
import { toolNameOf } from '../names.ts'
import { newFolderProblem, planNewPackage } from '../plan/package-plan.ts'
import { type Workspace, findWorkspace } from '../workspace.ts'
import { type Answers, Interview, type Question, usageOf } from './ask.ts'
import { NEW_PACKAGE_FLAGS, newPackage } from './new-package.ts'
import { paramProblem, parseParams } from './param-flag.ts'

const DEFAULT_KIND = 'function'

const USAGE =
  'pnpm generate tool <name> [--kind K] [--description D] [--param name:type]... [--yes] [--dry-run] [--no-install]'

function kindQuestion(workspace: Workspace): Question {
  const kinds = kindNames(workspace)
  const choiceOf = async (value: string): Promise<{ name: string; value: string }> => ({
    name: `${value.padEnd(9)} ${(await loadKind(value, workspace)).summary}`,
    value,
  })
  return {
    flag: 'kind',
    message: 'Kind of package',
    fallback: DEFAULT_KIND,
    choices: () => Promise.all(kinds.map(choiceOf)),
    problem: (kind) =>
      kinds.includes(kind) ? undefined : `There is no kind "${kind}". Use one of: ${kinds.join(', ')}.`,
  }
}

const PARAM: Question = {
  flag: 'param',
  type: 'list',
  message: 'Parameter, as name:type or name?:type',
  problem: paramProblem,
}

export async function prepare(args: string[]): Promise<Prepared> {
  const workspace = findWorkspace()
  const given = await readFlags(args, workspace)
  const interview = new Interview(given)
  const nameQuestion: Question = {
    flag: 'name',
    positional: true,
    message: 'Package name, such as my-tool',
    problem: (name) => newFolderProblem(workspace, name),
  }
  const { name: folder, kind: kindName } = (await interview.ask([nameQuestion, kindQuestion(workspace)])) as {
    name: string
    kind: string
  }
  const kind = await loadKind(kindName, workspace)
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
    files: kind.starterFiles?.(),
  })
  interview.printEquivalent('pnpm generate tool')
  return newPackage(workspace, folder, plan, given)
}

/** Which flags exist depends on `--kind`, so that one is read first. */
async function readFlags(args: string[], workspace: Workspace): Promise<Answers> {
  const kinds = kindNames(workspace).join(', ')
  const question = kindQuestion(workspace)
  const { kind = DEFAULT_KIND } = parseArgs({ args, options: { kind: { type: 'string' } }, strict: false }).values
  const kindName = String(kind).toLowerCase()
  const problem = typeof kind === 'string' ? question.problem?.(kindName) : `--kind needs a value: ${kinds}.`
  if (problem) throw new KitError(problem)
  const { questions = [] } = await loadKind(kindName, workspace)

  const options: ParseArgsOptionsConfig = { ...NEW_PACKAGE_FLAGS, description: { type: 'string' } }
  for (const { flag, type } of [question, PARAM, ...questions]) {
    options[flag] = { type: type === 'switch' ? 'boolean' : 'string', multiple: type === 'list' }
  }
  const kindsLine = `\n  The kinds are ${kinds}. With --kind, --help also lists that kind's own flags.`
  const usage = [USAGE, kindsLine, ...questions.map((own) => `  ${usageOf(own).padEnd(22)} ${own.message}`)].join('\n')
  const { values, positionals } = parseFlags(args, usage, options, 1)
  return { ...(values as Answers), name: positionals[0], kind: values.kind === undefined ? undefined : kindName }
}
