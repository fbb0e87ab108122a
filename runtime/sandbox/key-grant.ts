/** The API keys that a tool may use, and the only hosts that they are sent to. Only the user can grant this. */
export interface KeyGrant {
  readonly credentials: readonly string[]
  readonly hosts: readonly string[]
}

const HOST = /^(?<name>(\*\.(?=[^.]+\.[^.]))?[\w-]+(\.[\w-]+)*|\[[\da-f:]+\])(:(?<port>\d{1,5}))?$/i

/** Completes a sentence that starts with the name. */
export function credentialNameProblem(name: string): string | undefined {
  if (name === 'tool' || name === 'scope') return `is taken by env.${name}. Choose another name.`
  if (/^[A-Za-z][A-Za-z\d_]{0,127}$/.test(name)) return undefined
  return 'must be the name of a key, such as GITHUB_TOKEN, and never its value.'
}

/** Completes a sentence that starts with the host. */
export function hostProblem(host: string): string | undefined {
  if (HOST.test(host) && URL.canParse(`https://${host.replace('*', 'any')}`)) return undefined
  return 'must be a host such as api.example.com, *.example.com or localhost:3000, with no https:// or path.'
}
