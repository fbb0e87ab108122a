// Tools as a model writes them from habit, with the description of custom_tool_create as its only guide.
const object = (properties, ...required) => ({ type: 'object', properties, required })
const text = { type: 'string' }
const url = { type: 'string', format: 'uri' }

export const FILES = {
  'src/a.js': "import x from 'y'\n// TODO: first\n",
  'src/lib/b.js': 'let b // TODO second\n',
  'sales.csv': 'city,amount\r\nLima,2.5\r\nOslo,4\r\nLima,1\r\n',
  'package.json': '{"name":"p","version":"1.2.3"}',
  'photos/IMG 1.JPG': 'x',
}

export const PAGES = {
  '/page': '<!doctype html><title>Hi</title><script>x()</script><h1>News &amp; more</h1><a href="/next">Next</a>',
  '/feed':
    '<?xml version="1.0"?><rss><channel><item><title><![CDATA[A & B]]></title><link>https://a.example/1</link><pubDate>Mon, 01 Jan 2024 00:00:00 GMT</pubDate></item></channel></rss>',
  '/events': 'data: {"n":1}\n\ndata: {"n":2}\n\n',
}

/** Each is a name, its parameters, its code, a call's arguments (`~` starts a URL of the test's server) and its text. */
export const HABITS = [
  [
    'sha256',
    object({ text }, 'text'),
    `const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(args.text))
return [...new Uint8Array(hash)].map((b) => b.toString(16).padStart(2, '0')).join('')`,
    { text: 'abc' },
    /^ba7816bf/,
  ],
  [
    'checksum',
    object({ path: text, algorithm: { enum: ['md5', 'sha1'], default: 'md5' } }, 'path'),
    `const data = await fs.readFile(args.path, { encoding: null })
return crypto.createHash(args.algorithm).update(data).digest('hex')`,
    { path: 'photos/IMG 1.JPG' },
    /^9dd4e461/,
  ],
  [
    'uuids',
    object({ count: { type: 'integer', minimum: 1, maximum: 100, default: 2 } }),
    `async (args, env) => {
  return { ids: Array.from({ length: args.count }, () => crypto.randomUUID()) };
}`,
    {},
    /^\{"ids":\["[\da-f-]{36}","[\da-f-]{36}"\]\}$/,
  ],
  [
    'decode_jwt',
    object({ token: { type: 'string', pattern: '^[\\w-]+\\.[\\w-]+\\.[\\w-]*$' } }, 'token'),
    `const payload = JSON.parse(Buffer.from(args.token.split('.')[1], 'base64url').toString())
return { payload, expires: payload.exp ? new Date(payload.exp * 1000) : undefined, issuer: payload.iss }`,
    { token: 'e30.eyJleHAiOjF9.' },
    '{"payload":{"exp":1},"expires":"1970-01-01T00:00:01.000Z"}',
  ],
  [
    'totp',
    object({ secret: { type: 'string', minLength: 16 }, time: { type: ['integer', 'null'] } }, 'secret'),
    `const counter = Buffer.alloc(8)
counter.writeBigUInt64BE(BigInt(Math.floor((args.time ?? Date.now() / 1000) / 30)))
const key = await crypto.subtle.importKey('raw', Buffer.from(args.secret), { name: 'HMAC', hash: 'SHA-1' }, false, ['sign'])
const mac = Buffer.from(await crypto.subtle.sign('HMAC', key, counter))
return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0')`,
    { secret: '12345678901234567890', time: 59 },
    '287082',
  ],
  [
    'encrypt_note',
    object({ text, password: { type: 'string', format: 'password' } }, 'text', 'password'),
    `const [salt, iv] = [16, 12].map((n) => crypto.getRandomValues(new Uint8Array(n)))
const base = await crypto.subtle.importKey('raw', new TextEncoder().encode(args.password), 'PBKDF2', false, ['deriveKey'])
const key = await crypto.subtle.deriveKey({ name: 'PBKDF2', salt, iterations: 1000, hash: 'SHA-256' }, base, { name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt'])
const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, new TextEncoder().encode(args.text))
return new TextDecoder().decode(await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, sealed))`,
    { text: '你好', password: 'p' },
    '你好',
  ],
  [
    'read_page',
    object({ url }, 'url'),
    `const res = await fetch(args.url, { headers: { 'User-Agent': 'Mozilla/5.0' }, signal: AbortSignal.timeout(10000) })
const doc = new DOMParser().parseFromString(await res.text(), 'text/html')
doc.querySelectorAll('script, style').forEach((el) => el.remove())
const links = [...doc.querySelectorAll('a[href]')].map((a) => new URL(a.getAttribute('href'), res.url).pathname)
return { title: doc.title, heading: doc.querySelector('h1')?.innerText, about: doc.querySelector('meta[name="description"]')?.content, links }`,
    { url: '~/page' },
    '{"title":"Hi","heading":"News & more","links":["/next"]}',
  ],
  [
    'read_feed',
    object({ url, limit: { type: 'number', exclusiveMinimum: 0, default: 10 } }, 'url'),
    `const doc = new DOMParser().parseFromString(await (await fetch(args.url)).text(), 'application/xml')
if (doc.querySelector('parsererror')) throw new Error('Invalid XML')
return Array.from(doc.querySelectorAll('item')).slice(0, args.limit).map((item) => ({
  title: item.querySelector('title')?.textContent, link: item.querySelector('link')?.textContent,
  date: new Date(item.querySelector('pubDate')?.textContent) }))`,
    { url: '~/feed' },
    '[{"title":"A & B","link":"https://a.example/1","date":"2024-01-01T00:00:00.000Z"}]',
  ],
  [
    'read_events',
    object({ url }, 'url'),
    `const reader = (await fetch(new Request(args.url))).body.pipeThrough(new TextDecoderStream()).getReader()
let all = ''
while (true) { const { done, value } = await reader.read(); if (done) break; all += value }
return all.split('\\n').filter((line) => line.startsWith('data:')).map((line) => JSON.parse(line.slice(5)))`,
    { url: '~/events' },
    '[{"n":1},{"n":2}]',
  ],
  [
    'upload',
    object({ url, path: text }, 'url', 'path'),
    `const form = new FormData()
form.append('file', new Blob([await fs.readFile(args.path, { encoding: null })], { type: 'text/csv' }), args.path.split('/').pop())
return (await fetch(args.url, { method: 'POST', body: form })).text()`,
    { url: '~/echo', path: 'sales.csv' },
    /filename="sales.csv"[^]*Oslo,4/,
  ],
  [
    'http_request',
    object(
      { url, headers: { type: 'object', additionalProperties: text }, body: { anyOf: [text, { type: 'object' }] } },
      'url',
    ),
    `const started = performance.now()
const res = await fetch(args.url, { method: 'POST', headers: args.headers, body: typeof args.body === 'string' ? args.body : JSON.stringify(args.body) })
return { status: res.status, body: await res.json(), headers: Object.fromEntries(res.headers.entries()), ms: performance.now() - started }`,
    { url: '~/echo', headers: { accept: '*/*' }, body: { a: 1 } },
    /^\{"status":200,"body":\{"a":1\},"headers":\{"/,
  ],
  [
    'gzip_file',
    object({ path: text }, 'path'),
    `const stream = new Blob([await fs.readFile(args.path)]).stream().pipeThrough(new CompressionStream('gzip'))
await fs.writeFile(args.path + '.gz', Buffer.from(await new Response(stream).arrayBuffer()))
return (await fs.readFile(args.path + '.gz', 'base64')).slice(0, 4)`,
    { path: 'sales.csv' },
    'H4sI',
  ],
  [
    'find_todos',
    object({
      dir: { type: 'string', default: '.' },
      extensions: { type: 'array', items: text, minItems: 1, uniqueItems: true, default: ['.js'] },
    }),
    `const found = []
async function walk(dir) {
  for (const entry of await fs.readdir(dir, { withFileTypes: true })) {
    const path = \`\${dir}/\${entry.name}\`
    if (entry.isDirectory()) await walk(path)
    else if (args.extensions.some((ext) => path.endsWith(ext)))
      (await fs.readFile(path, 'utf-8')).split('\\n').forEach((line, i) => /TODO/.test(line) && found.push(\`\${path}:\${i + 1}\`))
  }
}
await walk(args.dir)
return found`,
    {},
    '["./src/a.js:2","./src/lib/b.js:1"]',
  ],
  [
    'largest_files',
    object({ top: { type: 'integer', minimum: 1, default: 1 } }),
    `const names = await fs.readdir('src', { recursive: true })
const all = await Promise.all(names.map(async (name) => ({ name, stat: await fs.stat('src/' + name) })))
return all.filter(({ stat }) => stat.isFile()).sort((a, b) => b.stat.size - a.stat.size).slice(0, args.top).map(({ name, stat }) => ({ name, size: stat.size, modified: stat.mtime }))`,
    {},
    /^\[\{"name":"a.js","size":33,"modified":"\d{4}-/,
  ],
  [
    'journal',
    object({ entry: { type: 'string', maxLength: 500 } }, 'entry'),
    `await fs.mkdir('notes', { recursive: true })
await fs.appendFile('notes/journal.md', '# Journal\\n')
await fs.writeFile('notes/journal.md', \`- \${args.entry}\`, { flag: 'a' })
return fs.readFile('notes/journal.md', 'utf8')`,
    { entry: 'hi' },
    '# Journal\n- hi',
  ],
  [
    'bump_version',
    {
      $schema: 'http://json-schema.org/draft-07/schema#',
      ...object({ part: { type: 'string', enum: ['minor', 'patch'] } }, 'part'),
      additionalProperties: false,
    },
    `export default async function ({ part }) {
  await fs.copyFile('package.json', 'package.json.bak')
  const pkg = JSON.parse(await fs.readFile('package.json'))
  const [major, minor, patch] = pkg.version.split('.').map(Number)
  pkg.version = part === 'minor' ? \`\${major}.\${minor + 1}.0\` : \`\${major}.\${minor}.\${patch + 1}\`
  await fs.writeFile('package.json', JSON.stringify(pkg, null, 2))
  await fs.unlink('package.json.bak')
  return pkg.version
}`,
    { part: 'minor' },
    '1.3.0',
  ],
  [
    'tidy_names',
    object({ dir: text }, 'dir'),
    `for (const name of await fs.readdir(args.dir)) await fs.rename(\`\${args.dir}/\${name}\`, \`\${args.dir}/\${name.toLowerCase().replace(/\\s+/g, '-')}\`)
return fs.readdir(args.dir)`,
    { dir: 'photos' },
    '["img-1.jpg"]',
  ],
  [
    'sum_by',
    object({ path: text }, 'path'),
    `const rows = (await fs.readFile(args.path)).trim().split(/\\r?\\n/).slice(1).map((line) => line.split(','))
const totals = new Map()
for (const [city, amount] of rows) totals.set(city, (totals.get(city) ?? 0) + Number(amount))
return totals`,
    { path: 'sales.csv' },
    '{"Lima":3.5,"Oslo":4}',
  ],
  [
    'convert_time',
    object(
      { at: { type: 'string', format: 'date-time' }, zone: { type: 'string', example: 'Asia/Tokyo' } },
      'at',
      'zone',
    ),
    `return new Date(args.at).toLocaleTimeString('en-GB', { timeZone: args.zone })`,
    { at: '2024-01-01T00:00:00Z', zone: 'Asia/Shanghai' },
    '08:00:00',
  ],
  [
    'calculate',
    object({ expression: text }, 'expression'),
    `return new Function(...Object.getOwnPropertyNames(Math), \`"use strict"; return (\${args.expression})\`)(...Object.getOwnPropertyNames(Math).map((k) => Math[k]))`,
    { expression: 'sqrt(16) + 2 ** 3' },
    '12',
  ],
]
