import { type ParseArgsOptionsConfig, parseArgs } from 'node:util'
import { parseFlags } from '../flags.ts'
import type { Prepared } from '../generator.ts'
import { kindNames, loadKind } from '../kind.ts'
import { isToolKind } from '../kinds/toolset/member.ts'
import { KitError } from '../kit-error.ts'
import { TOOL_NAME_ADVICE, TOOL_NAME_PATTERN, builtinNameProblem, toolNameOf } from '../names.ts'
import { type Package, readPackage } from '../package.ts'
import { checkTakesTools, planAddedTool } from '../plan/add-tool-plan.ts'
import { newFolderProblem, planNewPackage } from '../plan/package-plan.ts'
import { type Workspace, findWorkspace, resolveFolder } from '../workspace.ts'
import { type Answers, Interview, type Question, usageOf } from './ask.ts'
import { NEW_PACKAGE_FLAGS, newPackage } from './new-package.ts'
import { paramProblem, parseParams } from './param-flag.ts'

const DEFAULT_KIND = 'function'

const USAGE =
  'pnpm generate tool <name> [--in <package>] [--kind K] [--description D] [--param name:type]... [--yes] [--dry-run] [--no-install]'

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
  const parent =
    given.in === undefined ? undefined : await readPackage(workspace, resolveFolder(workspace, String(given.in)))
  if (parent) await checkTakesTools(parent)
  const nameQuestion: Question = {
    flag: 'name',
    positional: true,
    message: parent ? 'Tool name, such as my_tool' : 'Package name, such as my-tool',
    problem: (name) => (parent ? addedNameProblem(parent, toolNameOf(name)) : newFolderProblem(workspace, name)),
  }
  const { name: folder, kind: kindName } = (await interview.ask([nameQuestion, kindQuestion(workspace)])) as {
    name: string
    kind: string
  }
  const kind = await loadKind(kindName, workspace)
  if (parent && !isToolKind(kind))
    throw new KitError(`A package of the kind ${kindName} is not one tool, so it cannot go in another. Remove --in.`)
  if (given.param && !kind.takesParameters)
    throw new KitError(`A package of the kind ${kindName} has no parameters. Remove --param.`)

  const name = toolNameOf(folder)
  const answers = await interview.ask([
    { flag: 'description', message: 'What does it do?', fallback: `The ${name} tool.` },
    ...(kind.takesParameters ? [PARAM] : []),
    ...(kind.questions ?? []),
  ])
  const starter = kind.starter({ name, parameters: parseParams((answers.param ?? []) as string[]), answers })
  const description = String(answers.description)
  const plan = parent
    ? await planAddedTool(parent, name, { kind: kindName, description, ...starter })
    : await planNewPackage(workspace, {
        folder,
        spec: { kind: kindName, name, description, ...starter },
        files: kind.starterFiles?.(),
      })
  interview.printEquivalent(`pnpm generate tool${parent ? ` --in ${parent.folder}` : ''}`)
  if (!parent) return newPackage(workspace, folder, plan, given)
  const message = `\nNext:\n  edit tools.${name} in packages/${parent.folder}/tool.yml, then run: pnpm generate sync\n  pnpm try ${parent.folder} --tool ${name} '<json arguments>'`
  return { root: workspace.root, plan, isDryRun: Boolean(given['dry-run']), afterwards: { message } }
}

function addedNameProblem({ folder, toolNames }: Package, name: string): string | undefined {
  if (toolNames.includes(name)) return `packages/${folder} already has a tool named ${name}. Choose another name.`
  return TOOL_NAME_PATTERN.test(name) ? builtinNameProblem(name) : `A tool's name ${TOOL_NAME_ADVICE}`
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

  const options: ParseArgsOptionsConfig = {
    ...NEW_PACKAGE_FLAGS,
    description: { type: 'string' },
    in: { type: 'string' },
  }
  for (const { flag, type } of [question, PARAM, ...questions]) {
    options[flag] = { type: type === 'switch' ? 'boolean' : 'string', multiple: type === 'list' }
  }
  const kindsLine = `\n  The kinds are ${kinds}. With --kind, --help also lists that kind's own flags.`
  const usage = [USAGE, kindsLine, ...questions.map((own) => `  ${usageOf(own).padEnd(22)} ${own.message}`)].join('\n')
  const { values, positionals } = parseFlags(args, usage, options, 1)
  return { ...(values as Answers), name: positionals[0], kind: values.kind === undefined ? undefined : kindName }
}
