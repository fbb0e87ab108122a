export { launchBrowser } from './browser.ts'
export { Dsh, type DshOptions, type DshWeb, type Profile } from '../harness/dsh.ts'
export { type Example, runExample } from './example.ts'
export { type FileMap, type Folder, OUTSIDE_TMP, tempFolder, writeFiles } from '../harness/folder.ts'
export { type GateExample, runGateExample, shellTool } from './gate-example.ts'
export { type GitExample, TestRepository, runGitExample } from './git-repository.ts'
export { type LoopbackServer, loopbackServer } from '../harness/loopback-server.ts'
export { type CallOptions, type Outcome, Pipeline, type PipelineOptions, type Plugin } from '../harness/pipeline.ts'
export {
  type ModelCall,
  type ModelRequest,
  type Script,
  ScriptedModel,
  type Transcript,
} from '../harness/scripted-model.ts'
export { type CommandExample, runCommandExample } from './command-example.ts'
export { type HttpExample, runHttpExample } from './http-example.ts'
export { withStandIns } from './stand-ins.ts'
