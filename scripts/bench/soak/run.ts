import { soakLimits } from './limits.ts'
import { soakMixedCalls } from './mixed-calls.ts'

const [only] = process.argv.slice(2)
if (only !== 'limits') await soakMixedCalls()
if (only !== 'calls') await soakLimits()
