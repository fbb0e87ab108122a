import type { Context } from '@deepseek-ai/cordis'

interface CredentialService {
  resolve(name: string): Promise<{ value: string } | undefined>
  set(name: string, value: string): Promise<void>
  unset(name: string): Promise<void>
}

/** A secret from the host's credential store, else from the environment. Read it on each call, so that it can change. */
export async function readCredential(ctx: Context, name: string): Promise<string | undefined> {
  const stored = await (ctx.get('credentials') as CredentialService | undefined)?.resolve(name)
  return (stored?.value ?? process.env[name])?.trim() || undefined
}

/** Puts a secret in the host's credential store. dsh refuses while a variable of its environment has the name. */
export async function writeCredential(ctx: Context, name: string, value: string): Promise<void> {
  await storeFor(ctx, name).set(name, value)
}

export async function removeCredential(ctx: Context, name: string): Promise<void> {
  await storeFor(ctx, name).unset(name)
}

function storeFor(ctx: Context, name: string): CredentialService {
  const service = ctx.get('credentials') as CredentialService | undefined
  if (!service) throw new Error(`This dsh has no credential store. Set ${name} in its environment instead.`)
  return service
}
