// Sends one operation whose arguments have been checked.
import { type Call, ToolError, type WithText } from '../core/index.ts'
import type { ResponseSpec } from '../http/answer.ts'
import type { HttpResult } from '../http/result.ts'
import { type Selection, selectionOf } from '../http/select.ts'
import { type HttpConfig, configuredUrl, send } from '../http/send.ts'
import type { ApiOperation } from './catalog.ts'
import { valuesFor } from './values.ts'

export interface ApiConfig extends Omit<HttpConfig, 'baseUrl'> {
  readonly baseUrl?: string
  /** Where to send the operations that the document places on other servers. */
  readonly servers?: Readonly<Record<string, string>>
}

export async function callOperation(
  operation: ApiOperation & { response: ResponseSpec },
  args: object,
  { argument, query }: Selection,
  call: Call<ApiConfig>,
): Promise<HttpResult | WithText<HttpResult>> {
  const { request, credentials, response } = operation
  const selection = await selectionOf(argument, query)
  const [base, values] = [baseOf(operation, call.config), valuesFor(operation, args, call.config)]
  return send({ base, request, values, credentials, response, selection }, call as Call<HttpConfig>)
}

/** A document cannot send a request, and so a credential, to an origin that the user has not configured. */
function baseOf({ id, server }: ApiOperation, { baseUrl, servers = {} }: ApiConfig): URL {
  if (server === undefined) return configuredUrl('baseUrl', baseUrl)
  if (Object.hasOwn(servers, server)) return configuredUrl('servers', servers[server])
  if (server.startsWith('/')) return Object.assign(configuredUrl('baseUrl', baseUrl), { pathname: server })
  throw new ToolError(
    'INVALID_CONFIG',
    `${id} is on another server, ${server}, which the user has not allowed.`,
    `Ask them to add this to the plugin's config: servers: ${JSON.stringify({ [server]: server })}`,
  )
}
