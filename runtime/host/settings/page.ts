// The plugin's half of a generated settings page.
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../../core/errors.ts'
import { isRecord } from '../../core/schema.ts'
import { serviceOf } from '../call.ts'
import { serveUsersChannel } from '../channel-gate.ts'
import type { Endpoints } from '../channel.ts'
import { isInBundle, isShuttingDown, whenRowsLoaded } from '../claims.ts'
import { currentConfig, unknownSettings } from '../config.ts'
import { readCredential } from '../credentials.ts'
import { type PluginDefinition, startPlugin, warnOfUnknownSettings } from '../plugin.ts'
import { type FieldState, type PageField, type PageState, type SaveReply, settingsChannel } from './protocol.ts'
import { RunningPlugin } from './running.ts'
import { SavedSettings } from './saved.ts'

/** `startPlugin`, with what was saved on the page laid over the profile's config. A bundle's page covers its members. */
export function startWithSettingsPage<Config extends object>(
  ctx: Context,
  given: Config,
  plugin: PluginDefinition<Config> & { readonly page: readonly PageField[] },
): unknown {
  if (isInBundle(ctx)) return startPlugin(ctx, given, plugin)
  warnOfUnknownSettings(ctx, given, plugin)
  const { name, settings, page } = plugin
  const config = currentConfig(given)
  const data = plugin.openData(name)
  const saved = new SavedSettings(ctx, name, settings, page, data.settings)
  const running = new RunningPlugin(ctx, config, plugin, saved)

  async function pageState(): Promise<PageState> {
    const { values, problems } = await running.refresh()
    const stateOf = async (field: SavedSettings['fields'][number]): Promise<FieldState> => {
      const isSaved = field.isCredential
        ? Boolean(await readCredential(ctx, field.key))
        : Object.hasOwn(values, field.key)
      const fallback: unknown = field.isCredential ? undefined : Reflect.get(config, field.key)
      const shown = !field.spec.secret && { value: isSaved ? values[field.key] : fallback, fallback }
      return { ...field, ...shown, isSaved, isSet: isSaved || Boolean(fallback) }
    }
    const fields = await Promise.all(saved.fields.map(stateOf))
    // The channel takes only JSON, which has no undefined.
    return JSON.parse(JSON.stringify({ fields, problems: [...problems, ...unknownSettings(settings, config)] }))
  }

  const endpoints: Endpoints = {
    read: pageState,
    async save({ set, reset }): Promise<SaveReply> {
      if (!isRecord(set) || !Array.isArray(reset)) throw new Error('The request is not understood. Reload the page.')
      const refusals = saved.refusalsOf({ set, reset })
      if (Object.keys(refusals).length > 0) return { refusals }
      await saved.write({ set, reset })
      return { state: await pageState() }
    },
  }
  serveUsersChannel(ctx, settingsChannel(name), endpoints, 'Ask the user to change the setting.')

  const refresh = (): void =>
    void running.refresh().catch((error: unknown) => {
      if (!isShuttingDown(error)) console.warn(`dsh-kit: ${name} did not load: ${messageOf(error)}`)
    })
  ctx.effect(() => data.watchSettings(refresh))
  const secretNames = saved.fields
    .filter((field) => field.spec.secret && !field.isCredential)
    .map((field) => saved.credentialName(field))
  if (secretNames.length === 0) return running.refresh().then(() => {})

  const events = ctx as unknown as { on(event: string, listener: (name: string) => void): unknown }
  events.on('credentials/updated', (updated) => void (secretNames.includes(updated) && refresh()))
  if (serviceOf(ctx, 'credentials')) return running.refresh().then(() => {})
  // The credential store may load after this row, or never. Starting before it would run `setup` without its secrets.
  ctx.inject(['credentials'], refresh)
  whenRowsLoaded(ctx, refresh)
  return ctx.get('loader') ? undefined : running.refresh().then(() => {})
}
