// The requests of src/approval-text.ts in Chinese. dsh does not tell a tool the page's language, so the page translates.
import { type Phrases, translated } from './phrases.ts'

const HEADLINE: Phrases = [
  [
    /^This call changes data, and the session is read-only\. It would be allowed to write, this once\. /,
    '此会话是只读的，批准后仅允许这一次写入。',
  ],
  [
    /Make this workspace's custom tool (\w+) global, for every workspace and later sessions\.$/,
    '将此工作区的自定义工具 $1 设为全局，供所有工作区及以后的会话使用。',
  ],
  [/\bCreate /, '创建'],
  [/\bReplace /, '替换'],
  [/\bRemove /, '删除'],
  [/the global custom tool (\w+), for every workspace/, '全局自定义工具 $1，适用于所有工作区'],
  [/the custom tool (\w+), for this workspace/, '自定义工具 $1，适用于此工作区'],
  [/ and later sessions\.$/, '及以后的会话。'],
  [/\.$/, '。'],
]

/** Each starts at the mark of a fact, which the model's text never has. So that text stays as it is. */
const FACTS: Phrases = [
  [
    /^▪ It can send your (.*?) to (.*), and act as you there\.$/,
    '▪ 它可以把你的 $1 发送到 $2，并在那里以你的身份操作。',
  ],
  [/^▪ It can read and write the files of the workspace that calls it, and /, '▪ 它可以读写调用它的工作区中的文件，'],
  [/^▪ It has no file access, and /, '▪ 它不能访问文件，'],
  [/^(▪ 它.*)can use the network\.$/, '$1可以访问网络。'],
  [/^(▪ 它.*)cannot use the network\.$/, '$1不能访问网络。'],
  [/^▪ You approved it earlier\..*/, '▪ 你此前批准过它。删除后可在“设置”的“自定义工具”中恢复。'],
  [/^▪ Description: /, '▪ 描述：'],
  [/^▪ Parameters: /, '▪ 参数：'],
  [/^▪ Code \(lines: (\d+)\):$/, '▪ 代码（$1 行）：'],
]

export function zhApproval(request: string): string {
  const lines = request.split('\n').map((line, index) => translated(line, index === 0 ? HEADLINE : FACTS))
  return lines.join('\n')
}
