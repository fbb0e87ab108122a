import { declaredRules } from '../../runtime/gate/declared.ts'
import { GIT_RULES } from '../../runtime/gate/git/rules.ts'
import { SHELL_TOOLS } from '../../runtime/gate/hook/commands.ts'
import type { Kind } from '../kind.ts'
import { render } from '../render/template.ts'
import { typesFile } from '../render/tool-files.ts'
import { ruleTable } from './gate/rule-table.ts'
import { type GateSpec, PROGRAM_ADVICE, PROGRAM_PATTERN, gateSpec } from './gate/spec.ts'

export const kind: Kind<GateSpec> = {
  summary: 'a gate that stops destructive uses of a program in the shell',
  schema: gateSpec,
  takesParameters: false,
  questions: [
    {
      flag: 'program',
      message: 'The program to guard (default: the name without "gate" or "guard")',
      fallback: '',
      problem: (program) =>
        program === '' || PROGRAM_PATTERN.test(program) ? undefined : `--program ${PROGRAM_ADVICE}`,
    },
  ],
  starter({ name, answers }) {
    const program = String(answers.program || name.replace(/^(gate|guard)_|_(gate|guard)$/g, '').replaceAll('_', '-'))
    if (program === 'git') {
      return { builtin: 'git', examples: [{ command: 'git reset --hard', blockedBy: 'reset-hard' }] }
    }
    return {
      program,
      valueOptions: ['--namespace|-n'],
      safeOptions: ['--help|-h', '--dry-run'],
      rules: [
        {
          id: 'delete',
          command: 'delete',
          loses: 'what it names, for good',
          instead: 'show what would go with `--dry-run`',
        },
      ],
      examples: [
        { command: `${program} delete web`, blockedBy: 'delete' },
        { command: `for name in a b; do sudo ${program} -n prod delete "$name"; done`, blockedBy: 'delete' },
        { command: `${program} delete web --dry-run` },
        { command: `grep "${program} delete" notes.txt` },
      ],
    }
  },
  emit(pkg) {
    const { program, valueOptions, safeOptions, abbreviations, rules, examples, config } = pkg.spec
    const declaration = program && rules ? { program, valueOptions, safeOptions, abbreviations, rules } : undefined
    const data = {
      ...pkg,
      declaration: declaration ?? false,
      program: program ?? 'git',
      shellTools: SHELL_TOOLS,
      ruleTable: ruleTable(declaration ? declaredRules(declaration) : GIT_RULES),
      examples: examples.map(({ blockedBy = '', ...inputs }) => ({
        inputs,
        blockedBy,
        title: `${blockedBy ? 'blocks' : 'passes'}: ${inputs.command}`,
        refusal: `Rule ${blockedBy} matched`,
        configText: inputs.config ? JSON.stringify(inputs.config) : '',
      })),
    }
    return {
      tools: [],
      emitted: {
        'src/index.ts': render('gate/index.ts', data),
        'src/types.ts': typesFile({ PluginConfig: config }),
        'test/examples.test.ts': render('gate/examples.test.ts', data),
        'README.md': render('gate/README.md', data),
      },
    }
  },
}
