// The gate for git. The first shell command waits for the code that reads commands and takes snapshots.
import type { Gate, GatedCall, Ruling } from '../../core/gate.ts'
import { GIT_RULES } from '../../gate/git/rules.ts'
import { type GateConfig, GateSettings } from '../../gate/hook/settings.ts'
import type { NetConfig } from './watch.ts'

export function gitGate(config: GateConfig & NetConfig): Gate {
  const settings = new GateSettings({ program: 'git', rules: GIT_RULES }, config)
  let judge: Gate['judge'] | undefined

  async function loadAndJudge(call: GatedCall): Promise<Ruling> {
    const { gitJudge } = await import('../deferred.ts')
    judge ??= gitJudge(settings, config)
    return judge(call)
  }

  return { inspects: (toolName) => settings.inspects(toolName), judge: (call) => (judge ?? loadAndJudge)(call) }
}
