import semver from 'semver'
import { expect, test } from 'vitest'
import { HOST_ENGINE_RANGE, HOST_PEERS } from './versions.ts'

test.each([
  ['0.1.0-rc.7', false],
  ['0.1.0-rc.8', true],
  ['0.1.2-alpha.2', true],
  ['0.1.5-rc.2', true],
  ['0.1.7', true],
  ['0.2.0-rc.1', true],
  ['0.2.3-alpha.2', true],
  ['0.3.0-alpha.1', false],
])('host %s is in range: %s', (version, expected) => {
  expect(semver.satisfies(version, HOST_PEERS['@deepseek-ai/dsh-tools'])).toBe(expected)
  expect(semver.satisfies(version, HOST_ENGINE_RANGE, { includePrerelease: true })).toBe(expected)
})
