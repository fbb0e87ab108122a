interface RpcResult {
  readonly ok: boolean
  readonly value?: { readonly result?: unknown; readonly failure?: string }
  readonly error?: { readonly message: string }
}

/** The services of the page that every version of dsh has. A client lists those that it uses in `inject`. */
export interface ClientContext {
  readonly slots: {
    inject(slot: string, register: () => unknown): unknown
    register(options: object, component: unknown): unknown
  }
  readonly locale: {
    getSnapshot(): { readonly active: string }
    subscribe(listener: () => void): () => void
  }
  readonly connection: {
    readonly rpc: { call(channel: string, endpoint: string, payload: object, signal?: AbortSignal): Promise<RpcResult> }
  }
}
