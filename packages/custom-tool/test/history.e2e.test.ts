import { mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { Store, parseRecord } from '@dsh-kit/runtime/store'
import { writeFiles } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { stored, tool } from './records.ts'
import { eventually, shareWebSession } from './web-session.ts'

const MAX_TOOLS = 60
const session = shareWebSession((dsh) =>
  dsh.patch([{ id: 'dsh-custom-tool', config: { maxTools: MAX_TOOLS, tools: [tool('configured')] } }], 'web'),
)

async function shelfOf(workspace?) {
  return (await Store.open(session.dsh.home)).shelf(workspace)
}
/** Stores each code in turn, and narrows the list to the tool. */
async function given(name, codes = ['return 1'], workspace?) {
  const shelf = await shelfOf(workspace)
  for (const code of codes) shelf.put(parseRecord(tool(name, { code, id: `${name} ${workspace}` })).tool)
  await search(name)
  await session.settings.row(name).first().waitFor()
}
const search = (text) => session.settings.section.getByLabel('Search tools').fill(text)
const codesOf = (records) => records.map(({ tool }) => tool.code)
const deletedNamed = async (name) => (await shelfOf()).deleted().filter((each) => each.name.startsWith(name))

async function done(button, notice) {
  await session.settings.press(button)
  await session.settings.sees(notice)
}
async function rename(from, to) {
  await session.settings.press(`Edit ${from}`)
  await session.settings.section.getByLabel('Name', { exact: true }).fill(to)
  await done('Save', `Saved ${to}.`)
}
async function showDeleted() {
  await session.settings.section.locator('.ct-deleted').evaluate((details) => (details.open = true))
}

test('a deleted tool outlives a new one of its name, and comes back beside it', async () => {
  const { settings } = session
  await given('keeper', ['return "first"'])
  await done('Delete keeper', 'Deleted keeper.')
  await given('keeper_twin', ['return "second"'])
  await settings.press('Duplicate keeper_twin')
  await settings.section.getByLabel('Name', { exact: true }).fill('keeper')
  await done('Save', 'Saved keeper.')
  await done('Undo', 'Undone.')
  expect([await session.stored('keeper'), codesOf(await deletedNamed('keeper'))]).toEqual([
    undefined,
    ['return "first"'],
  ])

  // The undone save is a draft again.
  await settings.press('Continue')
  await done('Save', 'Saved keeper.')
  await search('keeper')
  await showDeleted()
  expect(await settings.section.locator('.ct-deleted-tool').textContent()).toMatch(/The keeper tool\.Deleted .*\d{4}/)
  await done('Restore', 'Restored as keeper_2')
  expect((await session.stored('keeper_2')).tool.code).toBe('return "first"')
})

test('undoing a deletion or a rename keeps the versions, and a rename deletes nothing', async () => {
  await given('aged', ['return 1', 'return 2'])
  await done('Delete aged', 'Deleted aged.')
  await done('Undo', 'Undone.')
  await rename('aged', 'aged_more')
  expect(await deletedNamed('aged')).toEqual([])
  await done('Undo', 'Undone.')
  expect(codesOf((await shelfOf()).versions('aged'))).toEqual(['return 1'])
  await done('Discard', 'Discarded')
})

test('a version is chosen by its diff, and neither a restore nor a repair enables a tool', async () => {
  const { settings, dsh } = session
  await given('quiet', ['return 1', 'return 2', 'return 3'])
  await settings.row('quiet').getByRole('switch').click()
  await settings.sees('Disabled quiet.')
  await settings.press('History of quiet')
  await settings.section.getByLabel('Earlier versions').selectOption('1')
  expect(await settings.section.locator('.ct-diff code').allTextContents()).toEqual(['− return 3', '+ return 1'])
  const keys = { credentials: ['QUIET_KEY'], hosts: ['api.example.com'] }
  ;(await shelfOf()).put({ ...(await session.stored('quiet')).tool, ...keys })
  await settings.section.getByLabel('Earlier versions').getByText('Version 3').waitFor({ state: 'attached' })
  await settings.section.getByLabel('Earlier versions').selectOption('1')
  await done('Restore', 'Restored quiet.')
  expect((await session.stored('quiet')).tool).toMatchObject({ code: 'return 1', enabled: false, credentials: [] })

  const withComma = JSON.stringify(tool('comma', { enabled: false })).replace(/}$/, ',}')
  writeFiles(dsh.home, { 'custom-tools/global/comma.json': withComma })
  await search('comma')
  await settings.press('Edit comma')
  await done('Save', 'Saved comma.')
  expect(await session.stored('comma')).toMatchObject({ tool: { ...tool('comma'), enabled: false } })
  expect((await session.stored('comma')).error).toBeUndefined()
})

test('a tool of the config is switched with no stored copy to hide it', async () => {
  const toggle = session.settings.row('configured').getByRole('switch')
  await search('configured')
  await toggle.click()
  await session.settings.sees('Disabled configured.')
  expect([await toggle.isChecked(), await session.stored('configured')]).toEqual([false, undefined])
  await done('Undo', 'Undone.')
  expect([await toggle.isChecked(), await session.stored('configured')]).toEqual([true, undefined])
})

test('the tools of a folder that was renamed are reattached, with their versions', async () => {
  const { settings, dsh } = session
  const folder = join(dsh.workspace, 'before')
  mkdirSync(folder)
  await given('strayed', ['return 1', 'return 2'], folder)
  renameSync(folder, join(dsh.workspace, 'after'))
  await settings.page.reload()
  await settings.open()
  await settings.section.getByLabel('Workspace to give them to').selectOption(dsh.workspace)
  await done('Reattach', 'now belong to')
  expect((await session.stored('strayed')).workspace).toBe(dsh.workspace)
  expect(codesOf((await shelfOf(dsh.workspace)).versions('strayed'))).toEqual(['return 1'])
})

test('a double click on Delete, Restore, Erase or Save is one action', async () => {
  const { settings } = session
  const twice = (name) => settings.section.getByRole('button', { name, exact: true }).first().dblclick({ delay: 120 })
  for (const name of ['pair_a', 'pair_b', 'pair_c']) await given(name)
  await search('pair_')
  await twice('Delete pair_a')
  await settings.sees('Deleted pair_a.')
  await done('Delete pair_b', 'Deleted pair_b.')
  await showDeleted()
  await twice('Restore')
  await settings.sees('Restored pair_b.')
  await twice('Erase')
  await settings.sees('Erase for good?')
  expect((await deletedNamed('pair_')).map(({ name }) => name)).toEqual(['pair_a'])
  await done('Erase for good?', 'Erased pair_a.')

  await settings.press('Edit pair_c')
  await settings.section.getByLabel('Description').fill('Changed.')
  await twice('Save')
  await settings.sees('Saved pair_c.')
  expect(await settings.section.getByRole('switch', { checked: true }).count()).toBe(2)
})

test('Undo works although the name is now global and the location is full', async () => {
  const { settings, dsh } = session
  await given('clash', ['return "local"'], dsh.workspace)
  await rename('clash', 'clash_new')
  const shelf = await shelfOf(dsh.workspace)
  for (let index = 0; index < MAX_TOOLS; index++)
    shelf.put(parseRecord(tool(`many_${index}`, { enabled: index !== 50, code: index === 55 ? ')' : 'return 1' })).tool)
  writeFiles(dsh.home, stored('clash'))
  await done('Undo', 'Undone.')
  expect((await session.stored('clash')).tool.code).toBe('return "local"')
  await settings.sees('hides the global one')
  await done('Discard', 'Discarded')
})

test('a long list has counts and filters, and keeps its search and place through an edit', async () => {
  const { settings } = session
  const names = () => settings.section.locator('li .ct-name').allTextContents()
  await search('many_')
  await settings.press('Disabled 1')
  expect(await names()).toEqual(['many_50'])
  await settings.press('With problems 1')
  expect(await names()).toEqual(['many_55'])
  await settings.press(`All ${MAX_TOOLS}`)
  await settings.row('many_42').scrollIntoViewIfNeeded()
  const top = async () => (await settings.row('many_42').boundingBox()).y
  const before = await top()
  await settings.press('Edit many_42')
  await settings.press('Back to the list')
  await eventually(top).toBe(before)
  expect(await settings.section.getByLabel('Search tools').inputValue()).toBe('many_')
  expect(await settings.page.evaluate('document.activeElement.ariaLabel')).toBe('Edit many_42')
  expect(settings.errors).toEqual([])
})
