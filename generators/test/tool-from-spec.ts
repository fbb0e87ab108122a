import { Pipeline, type PipelineOptions, type Plugin } from '../../runtime/testing/index.ts'
import { scratchWorkspace } from '../../scripts/scratch-workspace.ts'
import { applyPlan } from '../plan/apply.ts'
import { planNewPackage } from '../plan/package-plan.ts'

/** Emits a package whose tool is named `probe`, and loads its source into a pipeline. */
export async function toolFromSpec(
  spec: { kind: string },
  options: PipelineOptions & { config?: object } = {},
): Promise<Pipeline> {
  using workspace = scratchWorkspace()
  applyPlan(
    workspace.root,
    await planNewPackage(workspace, { folder: 'probe', spec: { name: 'probe', description: 'Probes.', ...spec } }),
  )
  const pipeline = await Pipeline.start(options)
  await pipeline.load((await import(`${workspace.root}/packages/probe/src/index.ts`)) as Plugin, options.config)
  return pipeline
}
