// Runs the composed cases in throw-away repositories, and lists each whose label differs from what git really lost.
import { readCases } from './cases.ts'
import { Playground } from './playground.ts'

const shell = process.argv[2] ?? 'bash'
const cases = readCases('composed').filter((each) => each.shell === shell && each.run !== false)
if (cases.length === 0) throw new Error('Usage: node runtime/gate/cases/verify-labels.ts [bash|pwsh]')

using playground = new Playground()
const wrong = cases.filter(
  (each) => playground.losses(each.command, each.shell).length > 0 !== (each.verdict === 'block'),
)
for (const { verdict, command } of wrong)
  console.log(`Labelled ${verdict}, but git disagrees: ${JSON.stringify(command)}`)
console.log(`${cases.length - wrong.length} of ${cases.length} labels agree with git.`)
process.exitCode = wrong.length > 0 ? 1 : 0
