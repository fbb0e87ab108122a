// The values of the keyword `format` that are checked. JSON Schema makes any other a hint, which the model is shown.
import { isIPv4, isIPv6 } from 'node:net'

interface Format {
  readonly noun: string
  readonly accepts: (text: string) => boolean
}

const CLOCK = /^([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)?$/i
const DURATION = /^P(?!$)(\d+Y)?(\d+M)?(\d+W)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+(\.\d+)?S)?)?$/
const HOST_LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/i
const ABSOLUTE_URL: Format = { noun: 'an absolute URL', accepts: (text) => URL.canParse(text) }

export const FORMATS: ReadonlyMap<string, Format> = new Map<string, Format>([
  ['date', { noun: 'a date such as 2025-01-31', accepts: isDate }],
  ['time', { noun: 'a time such as 09:30:00', accepts: (text) => CLOCK.test(text) }],
  ['date-time', { noun: 'a date and time with a zone, such as 2025-01-31T09:30:00Z', accepts: isDateTime }],
  ['date-time-local', { noun: 'a date and time, such as 2025-01-31T09:30:00', accepts: isLocalDateTime }],
  ['duration', { noun: 'a duration such as P1DT2H', accepts: (text) => DURATION.test(text) }],
  ['email', { noun: 'an email address', accepts: (text) => /^[^\s@]+@[^\s@]+$/.test(text) }],
  ['hostname', { noun: 'a host name', accepts: isHostName }],
  ['ipv4', { noun: 'an IPv4 address', accepts: isIPv4 }],
  ['ipv6', { noun: 'an IPv6 address', accepts: isIPv6 }],
  ['uri', ABSOLUTE_URL],
  ['url', ABSOLUTE_URL],
  ['uuid', { noun: 'a UUID', accepts: (text) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text) }],
  ['regex', { noun: 'a regular expression', accepts: (text) => regExpOf(text) !== undefined }],
])

/** JSON Schema asks for the `u` flag, which refuses common escapes such as `\-`. Those patterns go without it. */
export function regExpOf(pattern: string): RegExp | undefined {
  for (const flags of ['u', '']) {
    try {
      return new RegExp(pattern, flags)
    } catch {
      continue
    }
  }
  return undefined
}

function isDate(text: string): boolean {
  // Date reads 30 February as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true
}

function isDateTime(text: string): boolean {
  return isLocalDateTime(text) && CLOCK.exec(text.slice(11))?.[4] !== undefined
}

/** The zone may be left out. */
function isLocalDateTime(text: string): boolean {
  return isDate(text.slice(0, 10)) && /[T ]/i.test(text.charAt(10)) && CLOCK.test(text.slice(11))
}

function isHostName(text: string): boolean {
  const labels = text.replace(/\.$/, '').split('.')
  return text.length <= 254 && labels.every((label) => HOST_LABEL.test(label))
}
