import { expect, test } from 'vitest'
import { GIT_RULES } from '../../../runtime/gate/git/rules.ts'
import { scratchWorkspace } from '../../../scripts/scratch-workspace.ts'
import { render } from '../../render/template.ts'
import { packageFromText } from '../../test/package-from-text.ts'

const HEAD = 'formatVersion: 1\nkind: gate\nname: x\ndescription: X\n'
const RULE = '{id: a, command: delete, loses: all, instead: wait}'
const ruleTable = (rules) => render('partials/rule-table', { rules }).trimEnd()

// Refresh with: pnpm test generators/kinds/gate --update
test('the docs list every git rule', async () => {
  const page = `<!-- Emitted from runtime/gate/git/rules.ts by: pnpm test generators/kinds/gate --update -->

# Git rules

What [the safety gate](gate.md) blocks. Use the ids under \`rules\` in its config. Each rule covers every spelling that git accepts.

${ruleTable(GIT_RULES)}
`
  await expect(page).toMatchFileSnapshot('../../../docs/gate-rules.md')
})

test('a new gate builds and passes its examples untouched', async () => {
  using workspace = scratchWorkspace()
  const generated = await workspace.kit('generate', 'tool', 'kubectl-gate', '--kind', 'gate', '--yes', '--no-install')
  expect(generated.stderr).toBe('')
  const tested = await workspace.kit('test', '--reporter=verbose')
  expect(tested.stdout).toContain('blocks: kubectl delete web')
  expect(tested.exitCode).toBe(0)
})

test.each([
  ['program: kubectl', 'rules is missing'],
  [`builtin: git\nrules: [${RULE}]`, 'rules cannot go with `builtin`'],
  [`program: /bin/rm\nrules: [${RULE}]`, "program must be a program's name alone"],
  [`program: k\nrules: [${RULE}, ${RULE}]`, 'rules.1.id is used twice'],
  [`program: k\nrules: [${RULE.replace('delete', 'delete --all')}]`, 'Put options under `with`'],
  [`program: k\nsafeOptions: [help]\nrules: [${RULE}]`, 'safeOptions.0 must be one option'],
  [`program: k\nrules: [${RULE}]\nexamples: [{command: k, blockedBy: b}]`, 'names no rule. Use one of: a.'],
  ['builtin: git\nconfig: {limit: {type: string}}', 'config.limit is never read'],
])('explains what is wrong with %j', async (text, message) => {
  await expect(packageFromText(HEAD + text)).rejects.toThrow(message)
})

test("an author's text stays in its table cell", () => {
  const rule = { id: 'a', covers: ['k a|b'], loses: 'x | <b>\ny', instead: 'run `a | b` first' }
  expect(ruleTable([rule]).split('\n')[2]).toBe('| `a` | `k a\\|b` | x \\| \\<b\\><br>y | run `a \\| b` first |')
})

test("a gate's config changes the defaults of its settings", async () => {
  const { config } = await packageFromText(
    `${HEAD}builtin: git\nconfig: {destructivePolicy: {type: string, default: ask}}`,
  )
  expect(config.destructivePolicy.default).toBe('ask')
})
