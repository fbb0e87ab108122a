// dsh 0.1.0-rc.8 has no login, so the model's shell could post to a settings page's channel and skip every approval.
import type { Context } from '@deepseek-ai/cordis'
import type { Gate } from '../core/gate.ts'
import { type Endpoints, serveChannel } from './channel.ts'
import { registerGate } from './gate.ts'

const RUNS_COMMANDS = /^(tool:)?(bash|pwsh|terminal|run_code)/

/** `serveChannel`, and a refusal of shell calls that name the channel. `remedy` tells the model what to do instead. */
export function serveUsersChannel(ctx: Context, channel: string, endpoints: Endpoints, remedy: string): void {
  const refusal = `This was not run: it names the channel of a settings page, which is the user's alone. ${remedy}`
  serveChannel(ctx, channel, endpoints)
  registerGate(ctx, `channel:${channel}`, channelGate(channel, Object.keys(endpoints), refusal))
}

/** It goes by the text of a call, so it stops the plain attempt and not one that is put together at run time. */
function channelGate(channel: string, endpoints: readonly string[], refusal: string): Gate {
  const afterOrigin = String.raw`(:\d+|:\$\{?\w+\}?|localhost|/api)/+${channel}(?![\w.-])`
  // After a variable or alone. After a folder's name it is a path of a file.
  const withEndpoint = String.raw`(\$\w+|(?<![\w.-]))/${channel}/+(${endpoints.join('|')})(?![\w./-])`
  const namesChannel = new RegExp(`${afterOrigin}|${withEndpoint}`, 'i')
  const isRequest = (text: string): boolean => text.includes('client-request') && text.includes(`/${channel}`)
  return {
    inspects: (toolName) => RUNS_COMMANDS.test(toolName),
    judge(call) {
      const text = plain(JSON.stringify(call.arguments) ?? '')
      const isNamed = namesChannel.test(text) || isRequest(text)
      return isNamed ? { objection: { decision: 'deny', question: () => refusal, refusal: () => refusal } } : {}
    },
  }
}

/** The arguments without the quotes and escapes that JSON, a shell or a URL parser would take out. */
function plain(json: string): string {
  return json
    .replace(/\\./g, (escape) => (/[nrt]/.test(escape) ? ' ' : ''))
    .replace(/["'`]/g, '')
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
}
