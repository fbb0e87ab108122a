// What the user reads before they approve. It must read well as one line too, which is how dsh shows it by itself.
import type { StoredEntry } from '@dsh-kit/runtime/store'
import type { ToolInput } from './protocol.ts'
import type { PluginConfig } from './types.ts'

/** Controls, characters that hide or reorder the text around them, and those that we mark the text with. */
const MISLEADING = /(?!\t)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}⏎▪│]/gu

/** What the tool can reach comes first, then what the model says of it, and last its whole code. */
export function saveApproval(tool: ToolInput, replaces: StoredEntry | undefined, config: PluginConfig): string {
  const files =
    tool.scope === 'workspace' ? 'can read and write the files of the workspace that calls it' : 'has no file access'
  const keys = `It can send your ${tool.credentials.join(', ')} to ${tool.hosts.join(', ')}, and act as you there.`
  const lines = tool.code.trimEnd().split(/\r?\n/)
  const facts = [
    ...(tool.credentials.length > 0 ? [keys] : []),
    `It ${files}, and ${config.allowNetwork ? 'can use' : 'cannot use'} the network.`,
    `Description: ${oneLine(tool.description)}`,
    `Parameters: ${oneLine(JSON.stringify(tool.parameters))}`,
    `Code (lines: ${lines.length}):`,
  ]
  const width = String(lines.length).length
  const code = lines.map((line, index) => `${String(index + 1).padStart(width)}│ ${visible(line)}`)
  return [headline(tool, replaces), ...facts.map((fact) => `▪ ${fact}`), ...code].join('\n')
}

export function removalApproval({ name, workspace, tool }: StoredEntry): string {
  return [
    `Remove ${subjectOf(name, workspace)}.`,
    '▪ You approved it earlier. You can restore it under Custom Tool in the settings.',
    `▪ Description: ${oneLine(tool.description)}`,
  ].join('\n')
}

function headline({ name, workspace }: ToolInput, replaces: StoredEntry | undefined): string {
  if (workspace === undefined && replaces?.workspace !== undefined)
    return `Make this workspace's custom tool ${name} global, for every workspace and later sessions.`
  return `${replaces ? 'Replace' : 'Create'} ${subjectOf(name, workspace)} and later sessions.`
}

function subjectOf(name: string, workspace: string | undefined): string {
  return workspace === undefined
    ? `the global custom tool ${name}, for every workspace`
    : `the custom tool ${name}, for this workspace`
}

function oneLine(text: string): string {
  return text.trim().split(/\r?\n/).map(visible).join(' ⏎ ')
}

function visible(line: string): string {
  return line.replace(MISLEADING, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
}
