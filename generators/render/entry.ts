// What the partials of an entry need: its imports, and what it starts beside its tools.
import type { Import } from '../description.ts'
import type { Package } from '../package.ts'
import { bindingOf, importLines } from './wiring.ts'

export function entryView(pkg: Package): object {
  const { spec, hasSetup } = pkg
  const services = spec.inject.filter((service) => service !== 'tools')
  // An author's entry may export an `inject` of its own.
  const hasServices = services.length > 0 || spec.kind === 'plugin'
  const prompt = spec.prompt?.trim() ?? ''
  const hasPrompt = prompt !== '' || hasSetup

  const skills = pkg.skills.map(({ path, ...facts }) => ({
    facts: withoutUndefined(facts),
    url: `../${path.split('/').map(encodeURIComponent).join('/')}?folder`,
  }))
  const commands = pkg.commands.map(({ path, ...facts }) => {
    const module: Import = { from: path.replace(/^src/, '.') }
    const typed = `/${facts.name} ${facts.hint ?? ''}`.trim()
    return { facts: withoutUndefined(facts), module, binding: bindingOf(module), typed }
  })
  const additions = present({ addCommands: commands.length > 0, addPrompt: hasPrompt, addSkills: skills.length > 0 })
  const start = pkg.page ? 'startWithSettingsPage' : 'startPlugin'
  const imports = [
    ...pkg.tools.flatMap(({ wiring: { factory, handler } }) => [factory ?? [], handler ?? []].flat()),
    ...commands.map(({ module }) => module),
    ...(hasSetup ? [{ from: './setup.ts' }] : []),
  ]
  return {
    services,
    needsStandIns: hasServices || spec.kind === 'bundle',
    prompt,
    hasPrompt,
    skills,
    commands,
    start,
    hasAdditions: additions.length > 0,
    imports: importLines(imports),
    hostImports: [...additions, ...present({ servicesOf: spec.kind === 'plugin' }), start].join(', '),
    definition: [
      ...present({ services: hasServices, setup: hasSetup, page: pkg.page !== undefined }),
      additions.length > 0 ? 'load: loadAll' : 'load',
    ].join(', '),
  }
}

function withoutUndefined(facts: object): object {
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined))
}

function present(names: Record<string, boolean>): string[] {
  return Object.keys(names).filter((name) => names[name])
}
