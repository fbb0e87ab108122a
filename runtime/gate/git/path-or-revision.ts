import { SOME_PATH, isKnown } from '../shell/text.ts'
import type { Repository } from './repository.ts'

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`

const REVISION = /^-$|^@$|@\{|[~^]\d*$|\^\{|\w\.\.\.|^:\/./
/** What git forbids in the name of a ref. */
const NO_REF = /^[./:~]|\/\.|\/$|\.lock$|[*?[\\ :]/
const BRANCH_PREFIX = new RegExp(
  `^${anyOf('origin upstream refs remotes tags feature feat fix bugfix hotfix release chore refactor dependabot renovate wip')}/`,
)
const FILE_EXTENSION = new RegExp(
  `\\.${anyOf(`[cm]?[jt]sx? json[c5l]? ya?ml toml ini cfg conf config env properties xml html? s?css sass less vue svelte
    astro mdx? rst txt adoc tex csv tsv sql py[ix]? ipynb rb erb php go mod sum rs java kts? scala gradle groovy swift mm?
    [ch] [ch]pp cc hh cxx cs csproj sln fs vb dart lua pl r jl exs? erl hs ml clj zig nix sh bash zsh fish ps[dm]?1 bat cmd
    mk cmake tf tfvars hcl proto graphql gql prisma svg png jpe?g gif ico webp pdf lockb snap map log patch diff hbs ejs
    j2 tmpl tpl in po plist pbxproj bin dat db sqlite zip example sample bak out`)}$`,
  'i',
)
const FILE_NAME =
  /(?:^|\/)(?:[A-Z][a-z]+file|README|LICEN[CS]E|CHANGELOG|CODEOWNERS|NOTICE|VERSION|AUTHORS|COPYING)(?:\.\w+)?$/
const SOURCE_FOLDER = new RegExp(
  `^${anyOf(`src lib libs pkg packages apps cmd internal include bin scripts tests __tests__ spec public assets static vendor
    dist node_modules components templates migrations fixtures`)}(?:/|$)|/src(?:/|$)`,
)

/** Branches are named after these folders too, so only a file in one counts. */
const FILE_IN_FOLDER = new RegExp(
  `^${anyOf('app api client server web frontend backend config conf data db docs? test examples? tools infra deploy')}/.*\\.[a-z]{2,}$`,
)
const PATH_SIGNS = [FILE_EXTENSION, FILE_NAME, SOURCE_FOLDER, FILE_IN_FOLDER]

/** Whether git would take the one operand of `checkout` for a path. The repository decides; failing that, the name. */
export function namesPath(operand: string, repository: Repository): boolean {
  if (operand.includes(SOME_PATH)) return true
  if (REVISION.test(operand)) return false
  if (NO_REF.test(operand)) return true
  const looksLikePath = !BRANCH_PREFIX.test(operand) && PATH_SIGNS.some((sign) => sign.test(operand))
  if (!isKnown(operand)) return looksLikePath
  return (looksLikePath || repository.hasFile(operand)) && !repository.hasRef(operand)
}
