import { expect, test } from 'vitest'
import { effectQuestion } from '../../../runtime/core/effect.ts'
import { zhApproval } from '../client/text/zh-approval.ts'
import { removalApproval, saveApproval } from '../src/approval-text.ts'

const plain = { name: 'a1', description: '甲', parameters: {}, code: '1', scope: 'global', credentials: [], hosts: [] }
const far = { ...plain, scope: 'workspace', credentials: ['K1'], hosts: ['h1'], workspace: '/w' }

test.each([
  saveApproval(plain, undefined, { allowNetwork: true }),
  saveApproval(plain, { workspace: '/w' }, { allowNetwork: false }),
  `${effectQuestion('write', 'read-only')} ${saveApproval(far, { workspace: '/w' }, { allowNetwork: true })}`,
  removalApproval({ name: 'a1', tool: plain }),
  removalApproval({ name: 'a1', workspace: '/w', tool: far }),
])('no English word is left in the Chinese of request %#', (request) => {
  expect(zhApproval(request)).not.toMatch(/[a-z]{2}/i)
  expect(zhApproval(request)).toContain('a1')
})

test("the model's own words are not translated", () => {
  const words = 'Create it. It has no file access, and cannot use the network.'
  const request = zhApproval(
    saveApproval({ ...far, description: words, code: words }, undefined, { allowNetwork: true }),
  )
  expect(request).toContain('▪ 它可以读写调用它的工作区中的文件，可以访问网络。')
  expect(request.split(words)).toHaveLength(3)
})
