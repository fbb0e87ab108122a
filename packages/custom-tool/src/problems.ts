import type { ParsedRecord } from '@dsh-kit/runtime/store'
import type { Field, Problem, ProblemCode } from './protocol.ts'

/** Makes the problems of one code. `{0}` stands for the detail, as in the page's translations. */
function kind(field: Field | undefined, code: ProblemCode, template: string): (detail?: string | number) => Problem {
  return (given = '') => {
    const detail = String(given)
    return { field, code, detail, message: template.replace('{0}', () => detail) }
  }
}

/** All that can be wrong with a tool or an action, in the words that the model and the English page both show. */
export const PROBLEMS = {
  nameFormat: kind(
    'name',
    'name-format',
    'The name must start with a letter and have up to 64 lower-case letters, digits and underscores, as in my_tool.',
  ),
  nameReserved: kind('name', 'name-reserved', '{0} is the name of a built-in tool. Choose another.'),
  nameTaken: kind('name', 'name-taken', 'dsh or another plugin already has a tool named {0}. Choose another name.'),
  nameHeld: kind(
    'name',
    'name-held',
    'A custom tool with this name already exists (location: {0}). Choose another name.',
  ),
  nameHeldGlobally: kind(
    'name',
    'name-held-globally',
    'A custom tool with this name already exists (location: global). Choose another name.',
  ),
  descriptionEmpty: kind('description', 'description-empty', 'The description is empty. Say what the tool does.'),
  descriptionSize: kind('description', 'description-size', 'The description is over {0} characters. Shorten it.'),
  parametersJson: kind('parameters', 'parameters-json', 'The parameters are not JSON: {0}.'),
  parametersSchema: kind('parameters', 'parameters-schema', 'The parameters are not a schema that dsh supports: {0}.'),
  parametersSize: kind('parameters', 'parameters-size', 'The parameters are over {0} bytes. Shorten them.'),
  codeEmpty: kind('code', 'code-empty', 'The code is empty. It must return a JSON value.'),
  codeSize: kind('code', 'code-size', 'The code is over maxCodeBytes ({0} bytes). Shorten it, or raise that setting.'),
  codeSyntax: (message: string, line: number): Problem => ({
    field: 'code',
    code: 'code-syntax',
    detail: message,
    line,
    message: `The code does not parse: ${message} (line ${line}). It is the body of an async function, in JavaScript.`,
  }),
  credentialName: (name: string, reason: string): Problem => ({
    field: 'credentials',
    code: 'credential-name',
    detail: name,
    message: `The credential name ${JSON.stringify(name)} ${reason}`,
  }),
  credentialsMissing: kind(
    'credentials',
    'credentials-missing',
    'Hosts only say where credentials may be sent. Name a credential, or leave the hosts out.',
  ),
  hostFormat: (host: string, reason: string): Problem => ({
    field: 'hosts',
    code: 'host-format',
    detail: host,
    message: `The host ${JSON.stringify(host)} ${reason}`,
  }),
  hostsMissing: kind(
    'hosts',
    'hosts-missing',
    'Name the hosts that the credentials may be sent to, as in api.github.com.',
  ),
  workspaceMissing: kind('workspace', 'workspace-missing', '{0} is not a known workspace. Choose another.'),
  tooMany: kind(
    'workspace',
    'too-many',
    'This location already holds maxTools ({0}) tools. Remove one, or raise that setting.',
  ),
  superseded: kind(
    'name',
    'superseded',
    'This stored tool is superseded: an installed package provides {0}, and answers in its place.',
  ),
  shadowing: kind(
    'name',
    'shadowing',
    'The user has a global tool of this name, so this model-made one is not offered.',
  ),

  changed: kind(undefined, 'changed', '{0} was changed elsewhere in the meantime. Check the list, and try again.'),
  gone: kind(undefined, 'gone', '{0} is no longer there. Check the list.'),
  needsRepair: kind(undefined, 'needs-repair', '{0} is damaged. Edit and save it, or delete it.'),
  notStored: kind(undefined, 'not-stored', 'This tool is not in the store. Remove it from {0}.'),
  namesClash: kind(undefined, 'names-clash', 'Both workspaces have a tool named {0}. Rename one of them first.'),
  undoOutdated: kind(
    undefined,
    'undo-outdated',
    'The tool has changed since, or dsh has restarted. Nothing was undone.',
  ),
  failed: kind(undefined, 'failed', '{0}'),
}

export function damageProblem({ error, damage }: ParsedRecord): Problem | undefined {
  if (!error || !damage) return undefined
  return { code: `damaged-${damage.kind}`, detail: damage.detail, message: error }
}

/** Stops an action of the page, for a reason that the page can put into the user's language. */
export class Refusal extends Error {
  readonly problem: Problem

  constructor(problem: Problem) {
    super(problem.message)
    this.problem = problem
  }
}
