import { Dsh, TestRepository, launchBrowser } from '@dsh-kit/runtime/testing'
import { expect, test } from 'vitest'
import { SettingsPage } from '../../../packages/custom-tool/test/settings-page.ts'
import { packPackage } from '../../../scripts/build/pack.ts'
import { manyFiles, numbered } from './files.ts'

test('dsh web shows a patch as a diff card where that is true, with the bundle and a member both installed', async () => {
  await using dsh = await Dsh.create()
  const repo = TestRepository.create(dsh.workspace)
  repo.commit('First', { 'a.txt': 'one\n' })
  repo.commit(
    'Many',
    manyFiles(
      80,
      (n) => `src/${n}.txt`,
      (n) => numbered(20, `a line of ordinary length in file ${n}`),
    ),
  )
  repo.git('mv', 'src/0.txt', 'moved.txt')
  repo.commit('Mixed', { 'logo.png': '\0', 'b.txt': 'b\n' })
  repo.write({ 'a.txt': '<b>two</b>\n' })
  await dsh.install([await packPackage('git'), await packPackage('git-diff')], 'web')
  await using web = await dsh.web()
  await using browser = await launchBrowser()
  await using tab = await SettingsPage.visit(browser, web.url)

  dsh.model.play([
    { name: 'git_diff', arguments: { patch: true } },
    { name: 'git_show', arguments: { rev: 'no-such-commit' } },
    { name: 'git_show', arguments: { rev: 'HEAD~1', patch: true } },
    { name: 'git_show', arguments: { patch: true } },
  ])
  await tab.say('Show the changes.')
  const card = tab.page.locator('[data-diff-card=git_diff]')
  await card.getByText('1 file').click()
  expect(await card.locator('del').textContent()).toBe('- one')
  expect(await card.locator('ins').textContent()).toBe('+ <b>two</b>')
  await tab.page.locator('[data-diff-card=git_show]').getByText('no-such-commit').waitFor()

  const [many, mixed] = [1, 2].map((index) => tab.page.locator('[data-diff-card=git_show]').nth(index))
  await many.getByText('80 files, +1600 -0').click()
  await many.locator('ins').first().waitFor()
  const drawn = await many.locator('ins').allTextContents()
  expect([drawn.length, drawn.join('\n').split('\n').length]).toEqual([80, 1600])
  await mixed.locator('summary').getByText('commit').click()
  await mixed.getByText(/3 files, \+1 -0[^]*Binary files[^]*rename from src\/0.txt/).waitFor()
  expect(await mixed.locator('ins').count()).toBe(0)
  expect(tab.errors).toEqual([])
})
