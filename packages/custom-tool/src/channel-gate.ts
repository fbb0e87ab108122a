// dsh 0.1.0-rc.8 has no login, so the model's shell could post to the settings page's channel and skip every approval.
import type { Gate } from '@dsh-kit/runtime/host'

export const CHANNEL = 'custom-tool'

const RUNS_COMMANDS = /^(tool:)?(bash|pwsh|terminal|run_code)/

const REFUSAL =
  "This was not run: it names the channel of the Custom Tool settings page, which is the user's alone. Use custom_tool_create, custom_tool_remove and custom_tools_list, or ask the user."

/** It goes by the text of a call, so it stops the plain attempt and not one that is put together at run time. */
export function channelGate(endpoints: readonly string[]): Gate {
  const afterOrigin = String.raw`(:\d+|:\$\{?\w+\}?|localhost|/api)/+${CHANNEL}(?![\w.-])`
  // After a variable or alone. After a folder's name it is a path of a file.
  const withEndpoint = String.raw`(\$\w+|(?<![\w.-]))/${CHANNEL}/+(${endpoints.join('|')})(?![\w./-])`
  const namesChannel = new RegExp(`${afterOrigin}|${withEndpoint}`, 'i')
  const isRequest = (text: string): boolean => text.includes('client-request') && text.includes(`/${CHANNEL}`)
  return {
    inspects: (toolName) => RUNS_COMMANDS.test(toolName),
    judge(call) {
      const text = plain(JSON.stringify(call.arguments) ?? '')
      const isNamed = namesChannel.test(text) || isRequest(text)
      return isNamed ? { objection: { decision: 'deny', question: () => REFUSAL, refusal: () => REFUSAL } } : {}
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
