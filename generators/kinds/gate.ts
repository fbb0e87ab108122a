import { declaredRules } from '../../runtime/gate/declared.ts'
import { GIT_RULES } from '../../runtime/gate/git/rules.ts'
import { SHELL_TOOLS } from '../../runtime/gate/hook/commands.ts'
import { TYPES_FILE, mainFiles } from '../description.ts'
import { defineKind } from '../kind.ts'
import { closedObject } from '../spec/declared.ts'
import { examplePart } from '../spec/tool.ts'
import { type GateSpec, PROGRAM_ADVICE, PROGRAM_PATTERN, checkKeys, gateSpec, ownConfig } from './gate/spec.ts'

export default defineKind<GateSpec>({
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
  describe(spec, { source }) {
    checkKeys(spec, source)
    const { program, valueOptions, safeOptions, abbreviations, rules } = spec
    const declaration = program && rules ? { program, valueOptions, safeOptions, abbreviations, rules } : undefined
    const ruleRows = (declaration ? declaredRules(declaration) : GIT_RULES).map(({ id, covers, loses, instead }) => ({
      id,
      covers,
      loses,
      instead,
    }))
    const ids: string[] = ruleRows.map(({ id }) => id)
    // A gate has no settings of the author's, so `config` is where it changes the defaults of these.
    const config = { ...ownConfig(spec), ...spec.config }

    const examples = spec.examples.map(({ blockedBy, ...inputs }, index) => {
      if (blockedBy !== undefined && !ids.includes(blockedBy) && !/^extra-\d+$/.test(blockedBy))
        source.report(['examples', index, 'blockedBy'], `names no rule. Use one of: ${ids.join(', ')}.`)
      const settings = examplePart(inputs.config, closedObject(config), 'config', ['examples', index, 'config'], source)
      return {
        inputs: { ...inputs, config: settings },
        blockedBy,
        title: `${blockedBy ? 'blocks' : 'passes'}: ${inputs.command}`,
        refusal: `Rule ${blockedBy} matched`,
        configText: settings && JSON.stringify(settings),
      }
    })
    const data = { declaration, program: program ?? 'git', shellTools: SHELL_TOOLS, rules: ruleRows, examples }
    const knownKeys = { rules: Object.fromEntries(ruleRows.map(({ id, covers }) => [id, covers.join(', ')])) }
    return {
      tools: [],
      toolNames: declaration ? [] : ['git_undo'],
      config,
      knownKeys,
      files: [...mainFiles('gate', data), TYPES_FILE],
    }
  },
})
