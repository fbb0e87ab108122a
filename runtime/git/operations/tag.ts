import { shorten } from '../../core/text.ts'
import { flags, oneRevision, refName, refuseUnused, required } from '../arguments.ts'
import { commitText } from '../at-stake.ts'
import { Listing } from '../listing.ts'
import { splitRecords } from '../parse/records.ts'
import { gitError, invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { tryRepeatableWrite } from '../run/leave-sandbox.ts'
import { messageText } from '../run/message.ts'
import type { Destructive } from '../run/permit.ts'

const FORMAT = ['refname:lstrip=2', 'objectname', '*objectname', 'creatordate:iso-strict', 'contents:subject']
const MAX_SUBJECT_CHARS = 300

export interface TagArgs {
  action: 'list' | 'create' | 'delete'
  name?: string
  rev?: string
  message?: string
  force?: boolean
}

export interface Tag {
  name: string
  hash: string
  annotated: boolean
  date: string
  subject: string
}

export interface Tagged {
  action: TagArgs['action']
  tags?: Tag[]
  total?: number
  name?: string
  message?: string
}

export async function runTag(args: TagArgs, git: Git): Promise<Tagged> {
  const { action, message, force } = args
  if (action !== 'create') refuseUnused({ rev: args.rev, message, force }, `with ${action}`)
  if (action === 'list') return { action, ...(await list(git, args.name)) }
  const name = refName(required(args.name, 'name', `to ${action} a tag`), 'name')
  if (action === 'delete') {
    const { stdout } = await git.write(['tag', '--delete', name], { destructive: await lossOf(git, name, 'delete') })
    return { action, name, message: messageText(stdout) }
  }

  if (name === 'HEAD') throw invalidArgument('A tag named HEAD would confuse git.', 'Give the commit as rev.')
  const rev = oneRevision(args.rev || 'HEAD', 'rev')
  const options = flags({ '--force': force, '--cleanup=whitespace': message, '--file=-': message })
  const result = await tryRepeatableWrite(git, ['tag', ...options, name, rev], {
    stdin: message || undefined,
    destructive: force ? await lossOf(git, name, 'move') : undefined,
  })
  if (result.exitCode === 0) return { action, name, message: messageText(result.stdout) || `Tagged ${rev} as ${name}.` }
  const needsMessage = /^fatal: no tag message/m.test(result.stderr)
  throw gitError(result, needsMessage ? 'Tags are signed here, so pass a message.' : 'The list action shows the tags.')
}

async function lossOf(git: Git, name: string, action: 'delete' | 'move'): Promise<Destructive> {
  const commit = await commitText(git, `refs/tags/${name}`)
  const effect = commit ? `${action} the tag ${name}, which now marks ${commit}` : `${action} any tag named ${name}`
  return action === 'delete'
    ? { rule: 'tag-delete', effect, instead: 'Leave it in place, and create any new tag under another name.' }
    : { rule: 'ref-overwrite', effect, instead: 'Choose a new name, and leave out force.' }
}

async function list(git: Git, pattern: string | undefined): Promise<Partial<Tagged>> {
  const tags = new Listing<Tag>()
  const readLine = (line: string): void => {
    const [name = '', object = '', tagged, date = '', subject = ''] = line.split('\0')
    tags.add({ name, hash: tagged || object, annotated: !!tagged, date, subject: shorten(subject, MAX_SUBJECT_CHARS) })
  }
  const format = `--format=${FORMAT.map((atom) => `%(${atom})`).join('%00')}`
  const options = ['--list', '--no-column', '--sort=-version:refname', '--sort=-creatordate', format]
  await git.read(['tag', ...options, '--', ...(pattern ? [pattern] : [])], { onStdout: splitRecords('\n', readLine) })
  return { tags: tags.items, total: tags.total }
}
