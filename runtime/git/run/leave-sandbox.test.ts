import { expect, test } from 'vitest'
import { sandboxObstacle } from './leave-sandbox.ts'

test.each([
  "fatal: unable to access 'https://example.com/a.git/': schannel: AcquireCredentialsHandle failed: SEC_E_NO_CREDENTIALS",
  "      0 [main] sh (12) C:\\Git\\usr\\bin\\sh.exe: *** fatal error - couldn't create signal pipe, Win32 error 5",
])('the sandbox is blamed on Windows only: %s', (stderr) => {
  expect(sandboxObstacle(stderr, 'win32')).toContain('on Windows')
  expect(sandboxObstacle(stderr, 'linux')).toBeUndefined()
})

test('a certificate that Windows does not trust is no reason to leave the sandbox', () => {
  expect(sandboxObstacle('fatal: unable to access: schannel: SEC_E_UNTRUSTED_ROOT', 'win32')).toBeUndefined()
})
