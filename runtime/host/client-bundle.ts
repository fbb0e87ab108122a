/** What the page provides in every version of dsh. A client bundle inlines all else. */
export const CLIENT_HOST_MODULES: readonly string[] = ['react', 'react/jsx-runtime', 'react-dom']

/** The page loads a plugin's browser half as one CommonJS module inside a call that names the package. */
export function clientWrapper(packageName: string): { banner: string; footer: string } {
  return {
    banner: `window.__ModuleLoader__.load({ id: ${JSON.stringify(packageName)}, factory(require) { const module = { exports: {} }, exports = module.exports;`,
    footer: 'return module.exports } })',
  }
}

export function assetsPath(rowId: string): string {
  return `/plugins/${rowId}/assets`
}
