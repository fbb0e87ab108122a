/** What to do about the errors that code written for Node or a browser meets here. */
const HINTS: readonly (readonly [error: RegExp, hint: string])[] = [
  [/^ReferenceError: fs is not defined$/, 'Only a tool whose scope is "workspace" has fs. Save it with that scope.'],
  [
    /^ReferenceError: (module|exports|Deno|Bun) is not defined$/,
    'The code is the body of a function: return its result.',
  ],
  [
    /^ReferenceError: (process|__dirname) is not defined$/,
    'Paths start at the workspace. For an API key, declare credentials and hosts, and use env.NAME.',
  ],
  [/^ReferenceError: (document|window) is not defined$/, 'To read HTML or XML, use new DOMParser().'],
  [/^TypeError: crypto\.\w+ is not a function$/, 'For signatures, key pairs and the rest, use crypto.subtle.'],
  [/^TypeError: util\.\w+ is not a function$/, 'util has only format, promisify, TextEncoder and TextDecoder.'],
  [/^TypeError: (fs\.)?existsSync is not a function$/, 'Use await fs.access(path).then(() => true, () => false).'],
  [
    /^TypeError: (fs\.\w+|\w+(File|dir)|l?stat)Sync is not a function$/,
    'fs is like fs/promises: drop "Sync" and await the call.',
  ],
]

export function withHint(message: string): string {
  const hint = HINTS.find(([error]) => error.test(message))?.[1]
  return hint ? `${message}. ${hint}` : message
}
