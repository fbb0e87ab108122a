import { Dsh, TestRepository, launchBrowser } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { SettingsPage } from '../../../packages/custom-tool/test/settings-page.ts'
import { packPackage } from '../../../scripts/build/pack.ts'

test('dsh web shows a patch as a diff card, with the bundle and a member both installed', async () => {
  await using dsh = await Dsh.create()
  const repo = TestRepository.create(dsh.workspace)
  repo.commit('First', { 'a.txt': 'one\n' })
  repo.write({ 'a.txt': '<b>two</b>\n' })
  await dsh.install([await packPackage('git'), await packPackage('git-diff')], 'web')
  await using web = await dsh.web()
  await using browser = await launchBrowser()
  await using tab = await SettingsPage.visit(browser, web.url)

  dsh.model.play([
    { name: 'git_diff', arguments: { patch: true } },
    { name: 'git_show', arguments: { rev: 'no-such-commit' } },
  ])
  await tab.say('Show the changes.')
  const card = tab.page.locator('[data-diff-card=git_diff]')
  await card.getByText('1 file').click()
  expect(await card.locator('del').textContent()).toBe('- one')
  expect(await card.locator('ins').textContent()).toBe('+ <b>two</b>')
  await tab.page.locator('[data-diff-card=git_show]').getByText('no-such-commit').waitFor()
  expect(tab.errors).toEqual([])
})
