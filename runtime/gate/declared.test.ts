import { expect, test } from 'vitest'
import { declaredGuard } from './declared.ts'
import { inspect } from './inspect.ts'

const texts = { loses: 'things', instead: 'wait' }
const broken = (guard, command, dialect = 'bash') => inspect(guard, command, dialect).map(({ ruleId }) => ruleId)

const kubectl = declaredGuard({
  program: 'kubectl',
  valueOptions: ['--namespace|-n', '--filename|-f', '--replicas'],
  safeOptions: ['--help|-h', '--dry-run'],
  rules: [
    { id: 'namespace', command: 'delete namespace|ns|ns/*', ...texts },
    { id: 'all', command: 'delete', with: ['--all', '--all-namespaces|-A'], unless: ['--interactive|-i'], ...texts },
    { id: 'to-zero', command: 'scale', with: ['--replicas=0'], ...texts },
  ],
})

test.each([
  ['kubectl delete ns prod', ['namespace']],
  ['kubectl -n x delete ns/prod', ['namespace']],
  ['kubectl --request-timeout 5s delete Namespace prod', ['namespace']],
  ['kubectl --insecure-skip-tls-verify delete ns prod --dry-run=none', ['namespace']],
  ['kubectl delete ns prod --dry-run=client', []],
  ['kubectl -n delete get ns', []],
  ['kubectl get delete ns', []],
  ['kubectl delete pods -A', ['all']],
  ['kubectl delete pods -Ai', []],
  ['kubectl delete pods --all=false', []],
  ['kubectl delete pods -nA', []],
  ['kubectl scale web --replicas 0', ['to-zero']],
  ['kubectl scale web --replicas=10', []],
  ['K=kubectl; echo prod | xargs sudo $K delete ns', ['namespace']],
  ['echo kubectl delete ns prod; git reset --hard', []],
  ['kubectl delete ns "prod', ['namespace']],
])('%s', (command, rules) => {
  expect(broken(kubectl, command)).toEqual(rules)
})

test('reads PowerShell, long options with one dash, and abbreviations', () => {
  const terraform = declaredGuard({
    program: 'terraform',
    rules: [{ id: 'x', command: 'apply', with: ['-destroy'], ...texts }],
  })
  expect(broken(terraform, '& terraform.exe -chdir=prod apply -destroy', 'powershell')).toEqual(['x'])
  expect(broken(terraform, 'terraform apply -destroy=false')).toEqual([])
  const rm = declaredGuard({
    program: 'rm',
    abbreviations: true,
    rules: [{ id: 'x', with: ['--recursive|-r|-R'], ...texts }],
  })
  expect(['rm --rec a', 'rm -fR a', 'rm -- -r'].map((command) => broken(rm, command))).toEqual([['x'], ['x'], []])
})

test('guards a program that the shell reader knows too', () => {
  const docker = declaredGuard({ program: 'docker', rules: [{ id: 'x', command: 'system prune', ...texts }] })
  expect(broken(docker, 'docker exec ci docker system prune')).toEqual(['x'])
})
