import type { Context } from '@deepseek-ai/cordis'

interface CredentialService {
  resolve(name: string): Promise<{ value: string } | undefined>
}

/** A secret from the host's credential store, else from the environment. Read it on each call, so that it can change. */
export async function readCredential(ctx: Context, name: string): Promise<string | undefined> {
  const stored = await (ctx.get('credentials') as CredentialService | undefined)?.resolve(name)
  return (stored?.value ?? process.env[name])?.trim() || undefined
}
