import type { ClientContext } from './context.ts'

export type Channel = (endpoint: string, payload: object, signal?: AbortSignal) => Promise<unknown>

/** Calls the endpoints of the plugin's `serveChannel`. A call rejects with the message of the endpoint's error. */
export function openChannel({ connection }: ClientContext, name: string): Channel {
  let isUnderApi = false
  return async function call(endpoint, payload, signal): Promise<unknown> {
    const [channel, method] = isUnderApi ? ['/api', `${name}/${endpoint}`] : [`/${name}`, endpoint]
    const { ok, value, error } = await connection.rpc.call(channel, method, payload, signal).catch(async (cause) => {
      if (isUnderApi || !/HTTP 40[45]/.test(String(cause))) throw cause
      // Later hosts serve it under /api. A restarting host also answers 404, so only success settles which this is.
      const reply = await connection.rpc.call('/api', `${name}/${endpoint}`, payload, signal)
      isUnderApi = true
      return reply
    })
    if (!ok || value?.failure !== undefined) throw new Error(value?.failure ?? error?.message)
    return value?.result
  }
}
