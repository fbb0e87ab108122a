/** What to do about the errors that code written for Node or a browser meets here. */
const HINTS: readonly (readonly [error: RegExp, hint: string])[] = [
  [/^ReferenceError: fs is not defined$/, 'Only a tool whose scope is "workspace" has fs. Save it with that scope.'],
  [
    /^ReferenceError: (require|module|exports|Deno|Bun) is not defined$/,
    'There are no modules. crypto, Buffer and fetch are globals, and so is fs when the scope is "workspace".',
  ],
  [
    /^ReferenceError: (process|__dirname) is not defined$/,
    'Paths start at the workspace. For an API key, declare credentials and hosts, and use env.NAME.',
  ],
  [/^ReferenceError: path is not defined$/, 'There is no path module. Join paths with "/".'],
  [/^ReferenceError: (document|window) is not defined$/, 'To read HTML or XML, use new DOMParser().'],
  [/^TypeError: fs\.\w+Sync is not a function$/, 'fs is like fs/promises: drop "Sync" and await the call.'],
]

export function withHint(message: string): string {
  const hint = HINTS.find(([error]) => error.test(message))?.[1]
  return hint ? `${message}. ${hint}` : message
}
