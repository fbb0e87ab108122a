// Judges a shell command by the git rules, with a snapshot under every command that they let write.
import type { Gate, GatedCall, Ruling } from '../../core/gate.ts'
import { gitGuard } from '../../gate/git/guard.ts'
import { Answers } from '../../gate/git/repository.ts'
import { Checker, type Verdict } from '../../gate/hook/checker.ts'
import { objectionTo } from '../../gate/hook/gate.ts'
import type { GateSettings } from '../../gate/hook/settings.ts'
import { gitRunner } from '../run/runner.ts'
import { lookupWith } from './lookup.ts'
import { stakesOf } from './stakes.ts'
import { type Step, StepRecorder } from './steps.ts'
import { Trace } from './trace.ts'
import { type NetConfig, ShellWatch } from './watch.ts'

interface Reading {
  readonly verdict: Verdict
  readonly steps: readonly Step[]
}

export function gitJudge(settings: GateSettings, config: NetConfig): Gate['judge'] {
  const checker = new Checker(settings)

  function read(call: GatedCall, answers: Answers): Reading {
    const recorder = new StepRecorder()
    return { verdict: checker.check(call, gitGuard(answers, recorder)), steps: recorder.steps }
  }

  function rule(call: GatedCall, { verdict, steps }: Reading): Ruling {
    const objection = objectionTo(call, verdict, ({ finding, rule: { loses } }) =>
      stakesOf(gitRunner({ ...call, gitPath: config.gitPath }), finding, loses),
    )
    if (verdict.decision === 'deny') return { objection }
    const trace = new Trace(steps)
    const mayWrite = trace.reaches.length + trace.scripts.length > 0
    return { objection, watch: mayWrite ? new ShellWatch(call, trace, config) : undefined }
  }

  return (call) => {
    const answers = new Answers()
    const reading = answers.settle(lookupWith(config.gitPath), () => read(call, answers))
    return reading instanceof Promise ? reading.then((settled) => rule(call, settled)) : rule(call, reading)
  }
}
