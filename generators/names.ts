import { BUILTIN_TOOLS } from '../runtime/host/builtin-tools.ts'

export const TOOL_NAME_PATTERN = /^[a-z][a-z0-9_]{0,63}$/
export const TOOL_NAME_ADVICE =
  'must start with a letter and have up to 64 lower-case letters, digits and underscores, as in my_tool.'
const FOLDER_PATTERN = /^(?=.{1,64}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/

export function toolNameOf(folder: string): string {
  return folder.replaceAll('-', '_')
}

/** `notes_add` gives `NotesAdd`. */
export function typeNameOf(name: string): string {
  return name.replace(/(?:^|[_-]+)(.?)/g, (_match, letter: string) => letter.toUpperCase())
}

/** The nearest valid folder name: `tag_word` and `TagWord` give `tag-word`. */
export function folderNameOf(text: string): string {
  const words = text.replace(/([a-z0-9])([A-Z])/g, '$1 $2').toLowerCase()
  return words.match(/[a-z0-9]+/g)?.join('-') ?? ''
}

export function folderNameProblem(folder: string): string | undefined {
  if (folder === 'runtime') return 'The name "runtime" belongs to the kit\'s own package. Choose another.'
  if (FOLDER_PATTERN.test(folder)) return builtinNameProblem(toolNameOf(folder))
  const near = folderNameOf(folder)
  const example = FOLDER_PATTERN.test(near) ? near : 'my-tool'
  return `${JSON.stringify(folder)} is not a valid name. Start with a letter and use up to 64 lower-case letters, digits and single hyphens, as in "${example}".`
}

export function builtinNameProblem(tool: string, builtins: ReadonlySet<string> = BUILTIN_TOOLS): string | undefined {
  return builtins.has(tool)
    ? `"${tool}" is a built-in tool of dsh, which would hide yours. Choose another name.`
    : undefined
}
