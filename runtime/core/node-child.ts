/**
 * The environment for a child that is started as `process.execPath`. In the desktop app that file is Electron, which
 * would open the app again without this variable.
 */
export function nodeChildEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return process.versions.electron ? { ...env, ELECTRON_RUN_AS_NODE: '1' } : env
}
