/** For each kind, the answers that have no default. The bundle's member is the package `greet`. */
export const REQUIRED_FLAGS: Readonly<Record<string, readonly string[]>> = {
  bundle: ['--member', 'greet'],
  command: ['--run', 'node --version'],
  http: ['--url', 'https://api.example.com/items'],
}
