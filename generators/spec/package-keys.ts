// The keys that say what a package adds to dsh beside its tools.
import { z } from 'zod'
import { section } from './section.ts'
import { namedValues } from './value.ts'

export const workspacePath: z.ZodString = z
  .string()
  .refine(
    (path) => !/^$|^[/\\]|^\w:|(^|[/\\])\.\.([/\\]|$)/.test(path),
    'must be a relative path that stays in its folder.',
  )

const NPM_NAME = /^(?=.{1,214}$)(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]*$/

const npmName = z
  .string()
  .regex(NPM_NAME, 'must be an npm name in lower case, as in dsh-tool-notes or "@acme/notes".')
  .refine(
    (name) => !/^(@deepseek-ai\/|(dsh-kit|@dsh-kit\/runtime|node_modules)$)/.test(name),
    'would take the place of a package of dsh or of the kit. Choose another name.',
  )

const command = section({
  description: z.string().regex(/\S/, 'is empty. Say what it does.'),
  hint: z
    .string()
    .regex(/\S/, 'is empty. Fill it in, or remove it.')
    .optional()
    .describe('What to type after the name.'),
})

export const packageKeys = {
  package: npmName.optional().describe('The npm name. Left out, it is @<scope>/<folder>.'),
  inject: z
    .array(z.string().regex(/^[a-z_$][\w$.-]*$/i, "must be the name of one of dsh's services, as in fs."))
    .default([])
    .describe('More services of dsh that it needs. In a profile that lacks one, the plugin stays off.'),
  prompt: z.string().optional().describe('A section of the system prompt.'),
  skills: workspacePath.optional().describe('A folder of skills to ship, each a folder with a SKILL.md.'),
  commands: z
    .record(
      z.string().regex(/^[a-z][a-z0-9_-]*$/, 'must have only lower-case letters, digits, - and _, and no slash.'),
      command,
    )
    .default({})
    .describe('Slash commands, by name. Each runs src/commands/<name>.ts.'),
  credentials: z
    .array(
      z.string().regex(/^[A-Z_][A-Z0-9_]*$/, 'must be the name of a secret in capitals, and never the secret itself.'),
    )
    .optional()
    .describe('The credentials that its code reads, for the README and the settings page.'),
  rows: z.array(namedValues(z.unknown())).default([]).describe('More entries for its cordis.patch.yml.'),
  usage: z.string().optional().describe('Markdown for the README, or the path of a .md file that holds it.'),
  browser: z.boolean().default(false).describe('Whether your own client/index.ts is loaded into the page of dsh web.'),
  settingsPage: z
    .union([z.boolean(), z.array(z.string()).min(1)], 'must be true, or a list of the config keys to show.')
    .default(false)
    .describe("Whether dsh's Settings gets a form for the config. A list shows only those keys."),
}
