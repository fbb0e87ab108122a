// Judges a shell command by the git rules, with a snapshot under every command that they let write.
import type { Gate, GatedCall, Ruling } from '../../core/gate.ts'
import { gitGuard } from '../../gate/git/guard.ts'
import { Answers } from '../../gate/git/repository.ts'
import { Checker } from '../../gate/hook/checker.ts'
import { objectionTo } from '../../gate/hook/gate.ts'
import type { GateSettings } from '../../gate/hook/settings.ts'
import { gitRunner } from '../run/runner.ts'
import { stakesOf } from './stakes.ts'
import { Trace } from './trace.ts'
import { type NetConfig, ShellWatch } from './watch.ts'

export function gitJudge(settings: GateSettings, config: NetConfig): Gate['judge'] {
  const checker = new Checker(settings)

  return (call: GatedCall): Ruling | Promise<Ruling> => {
    const answers = new Answers()
    const read = (): { trace: Trace; verdict: ReturnType<Checker['check']> } => {
      const trace = new Trace()
      return { trace, verdict: checker.check(call, gitGuard(answers, trace)) }
    }
    const rule = ({ trace, verdict }: ReturnType<typeof read>): Ruling => {
      const objection = objectionTo(call, verdict, ({ finding, rule: { loses } }) =>
        stakesOf(gitRunner({ ...call, gitPath: config.gitPath }), finding, loses),
      )
      const mayWrite = verdict.decision !== 'deny' && trace.reaches.length + trace.scripts.length > 0
      return { objection, watch: mayWrite ? new ShellWatch(call, trace, config) : undefined }
    }
    const reading = answers.settle(config.gitPath, read)
    return reading instanceof Promise ? reading.then(rule) : rule(reading)
  }
}
