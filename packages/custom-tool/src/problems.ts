import type { Field, Problem, ProblemCode } from './protocol.ts'

/** Makes the problems of one code. `{0}` stands for the detail, as in the page's translations. */
function kind(field: Field, code: ProblemCode, template: string): (detail?: string | number) => Problem {
  return (given = '') => {
    const detail = String(given)
    return { field, code, detail, message: template.replace('{0}', () => detail) }
  }
}

const syntax = kind(
  'code',
  'code-syntax',
  'The code does not parse: {0}. It is the body of an async function, in JavaScript.',
)

/** All that can be wrong with a tool, in the words that the model and the English page both show. */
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
  descriptionEmpty: kind('description', 'description-empty', 'The description is empty. Say what the tool does.'),
  descriptionSize: kind('description', 'description-size', 'The description is over {0} characters. Shorten it.'),
  parametersJson: kind('parameters', 'parameters-json', 'The parameters are not JSON: {0}.'),
  parametersSchema: kind('parameters', 'parameters-schema', 'The parameters are not a schema that dsh supports: {0}.'),
  parametersSize: kind('parameters', 'parameters-size', 'The parameters are over {0} bytes. Shorten them.'),
  codeEmpty: kind('code', 'code-empty', 'The code is empty. It must return a JSON value.'),
  codeSize: kind('code', 'code-size', 'The code is over maxCodeBytes ({0} bytes). Shorten it, or raise that setting.'),
  codeSyntax: (message: string, line: number): Problem => ({ ...syntax(`${message} (line ${line})`), line }),
  workspaceMissing: kind('workspace', 'workspace-missing', '{0} is not a known workspace. Choose another.'),
  tooMany: kind(
    'workspace',
    'too-many',
    'This location already holds maxTools ({0}) tools. Remove one, or raise that setting.',
  ),
  damaged: kind('code', 'damaged', '{0}'),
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
}
