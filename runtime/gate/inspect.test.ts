import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readCases } from './cases/cases.ts'
import { gitGuard } from './git/guard.ts'
import { inspect } from './inspect.ts'
import { commandLine } from './shell/text.ts'

const SEEDED = { seed: 1, numRuns: 500 }
const find = (command, dialect = 'bash') => inspect(gitGuard(), command, dialect)
const single = (text) => commandLine([text])
const psSingle = (text) => `'${text.replaceAll("'", "''")}'`

/** Each takes a command, and gives a longer one that still runs it. */
const RUNS = [
  (command) => `bash -c ${single(command)}`,
  (command) => `eval ${single(command)}`,
  (command) => `echo "$(\n${command}\n)"`,
  (command) => `f${command.length}() {\n${command}\n}; f${command.length}`,
  (command) => `for x in a b; do\n${command}\ndone`,
  (command) => `sudo sh <<'END${command.length}'\n${command}\nEND${command.length}`,
  (command) => `printf %s ${single(command)} | sh`,
  (command) => `c=${single(command)}; env A=1 sh -c "$c"`,
  (command) => `find . -exec sh -c ${single(command)} \\;`,
  (command) => `git submodule foreach ${single(command)}`,
  (command) => `pwsh -Command ${single(`if ($x) { bash -c ${psSingle(command)} }`)}`,
]
const QUOTES = [
  (command) => `git commit -m ${single(command)}`,
  (command) => `cat > notes <<'TEXT'\n${command}\nTEXT`,
  (command) => `pwsh -Command ${single(`Write-Host ${psSingle(command)}`)}`,
]
const layers = fc.array(fc.constantFrom(...RUNS), { maxLength: 3 })
const wrap = (command, wrappers) => wrappers.reduce((inner, wrapper) => wrapper(inner), command)

test('sees a command through any nesting', async () => {
  await fc.assert(
    fc.property(layers, (wrappers) => {
      expect(find(wrap('git stash clear', wrappers))).toMatchObject([{ ruleId: 'stash-destroy', isGuess: false }])
    }),
    SEEDED,
  )
})

test('passes a command that is quoted at any level', async () => {
  await fc.assert(
    fc.property(layers, fc.constantFrom(...QUOTES), layers, (inner, quote, outer) => {
      expect(find(wrap(quote(wrap('git stash clear', inner)), outer))).toEqual([])
    }),
    SEEDED,
  )
})

test('keeps a finding whatever broken text follows it', async () => {
  const commands = readCases('composed').map(({ command }) => command)
  const piece = fc
    .tuple(fc.constantFrom(...commands), fc.nat(60), fc.nat(60))
    .map(([text, a, b]) => text.slice(a, a + b))
  const junk = fc
    .array(fc.oneof(piece, fc.string({ unit: 'binary' })), { maxLength: 4 })
    .map((pieces) => pieces.join(''))
  await fc.assert(
    fc.property(junk, fc.constantFrom('bash', 'powershell'), (text, dialect) => {
      expect(find(`git stash clear;\n${text}`, dialect).map(({ ruleId }) => ruleId)).toContain('stash-destroy')
    }),
    { ...SEEDED, numRuns: 3000 },
  )
})

test.each([
  ['deep substitutions', `${'$('.repeat(5000)}x${')'.repeat(5000)}`],
  ['a chain of wrappers', 'sudo '.repeat(20_000)],
  ['a value that doubles', `x=a;${'x=$x$x;'.repeat(100)} echo $x`],
  ['braces that multiply', `echo ${'{a,b}'.repeat(100)}`],
  ['nested loops', `${'for a in 1 2 3; do '.repeat(40)}x;${' done;'.repeat(40)}`],
  ['a function that calls itself', 'f() { f | f; }; f'],
  ['an alias that calls itself', `git -c alias.a=a a; git -c 'alias.b=!git b; git b' b`],
  ['a megabyte of commands', 'git status\n'.repeat(100_000)],
])('ends on %s, and still judges the rest', (_, command) => {
  expect(find(command)).toEqual([])
  expect(find(`${command}\ngit stash clear`)).toMatchObject([{ ruleId: 'stash-destroy' }])
})

test('says which part matched, and what it runs', () => {
  expect(find('ls; F=-f; git push $F origin | cat')).toMatchObject([
    { ruleId: 'push-force', part: 'git push $F origin', runs: 'git push -f origin', isGuess: false },
  ])
})
