import type { ToolInput } from './protocol.ts'
import type { PluginConfig } from './types.ts'

/** Controls, and characters that hide or reorder the text around them. */
const INVISIBLE = /(?!\t)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu

/** All that the user must judge, whole. The host's panel shows it as one line, so line breaks are marked. */
export function approvalText(tool: ToolInput, isReplacing: boolean, { allowNetwork }: PluginConfig): string {
  const files =
    tool.scope === 'workspace' ? 'can read and write the files of any workspace that calls it' : 'has no file access'
  const subject =
    tool.workspace === undefined
      ? `the global custom tool ${tool.name}, for every workspace`
      : `the custom tool ${tool.name}, for this workspace`
  return [
    `${isReplacing ? 'Replace' : 'Create'} ${subject} and later sessions.`,
    `It ${files}, and ${allowNetwork ? 'can use' : 'cannot use'} the network.`,
    `Code (lines: ${tool.code.trim().split('\n').length}): ${visible(tool.code)}`,
    `▪ Description: ${visible(tool.description)}`,
    `▪ Parameters: ${visible(JSON.stringify(tool.parameters))}`,
  ].join('\n')
}

function visible(text: string): string {
  return text.trim().replace(/[⏎▪]/g, escaped).replace(/\r?\n/g, ' ⏎ ').replace(INVISIBLE, escaped)
}

function escaped(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`
}
