import { shorten } from '../../core/text.ts'
import { MAX_ITEMS } from '../config.ts'

export interface BlameLine {
  line: number
  hash: string
  text: string
}

export interface BlameCommit {
  hash: string
  authorName: string
  authorEmail: string
  date: string
  subject: string
  /** A shallow clone's history stops here, so its lines may be older. */
  shallow?: boolean
}

const MAX_LINE_CHARS = 400

/** Reads the lines of `git blame --porcelain`. */
export class BlameReader {
  readonly lines: BlameLine[] = []
  totalLines = 0
  isBinary = false
  readonly #details = new Map<string, Map<string, string>>()
  #current: { hash: string; line: number } | undefined

  readonly push = (record: string): void => {
    const current = this.#current
    if (!current) {
      const [hash = '', , line] = record.split(' ')
      this.#current = { hash, line: Number(line) }
    } else if (record.startsWith('\t')) {
      this.#current = undefined
      this.isBinary ||= record.includes('\0')
      if (this.totalLines++ < MAX_ITEMS) this.lines.push({ ...current, text: shortened(record.slice(1)) })
    } else if (this.totalLines < MAX_ITEMS) {
      const details = this.#details.get(current.hash) ?? new Map<string, string>()
      const [key = ''] = record.split(' ', 1)
      this.#details.set(current.hash, details.set(key, shortened(record.slice(key.length + 1))))
    }
  }

  commits(): BlameCommit[] {
    return [...this.#details].map(([hash, details]) => ({
      hash,
      authorName: details.get('author') ?? '',
      authorEmail: details.get('author-mail')?.slice(1, -1) ?? '',
      date: isoDate(Number(details.get('author-time')), details.get('author-tz') ?? ''),
      subject: details.get('summary') ?? '',
    }))
  }
}

function shortened(line: string): string {
  const text = line.replace(/\r$/, '')
  return text.length > MAX_LINE_CHARS ? `${shorten(text, MAX_LINE_CHARS)} [line cut]` : text
}

function isoDate(seconds: number, zone: string): string {
  const [, sign = '+', hours = '00', minutes = '00'] = /^([-+])(\d\d)(\d\d)$/.exec(zone) ?? []
  const offset = Number(`${sign}1`) * (Number(hours) * 3600 + Number(minutes) * 60)
  const local = new Date((seconds + offset) * 1000)
  return Number.isNaN(local.getTime()) ? '' : `${local.toISOString().slice(0, -5)}${sign}${hours}:${minutes}`
}
