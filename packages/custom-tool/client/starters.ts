import type { ToolInput } from '../src/protocol.ts'
import type { TextKey } from './text/index.ts'

/** Every parameter is required text, with an example that becomes the sample argument. */
function texts(parameters: Record<string, [description: string, example: string]>): object {
  const properties = Object.entries(parameters).map(([name, [description, example]]) => [
    name,
    { type: 'string', description, examples: [example] },
  ])
  return { type: 'object', properties: Object.fromEntries(properties), required: Object.keys(parameters) }
}

export const BLANK: ToolInput = {
  name: '',
  description: '',
  parameters: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
  code: '',
  scope: 'global',
  credentials: [],
  hosts: [],
}

export const STARTERS: readonly (Omit<ToolInput, 'credentials' | 'hosts'> & { title: TextKey })[] = [
  {
    title: 'starterWords',
    name: 'count_words',
    description: 'Count the words and characters in a text.',
    parameters: texts({ text: ['The text to count.', 'One small step'] }),
    code: 'const words = args.text.match(/\\S+/g) ?? []\nreturn { words: words.length, characters: [...args.text].length }\n',
    scope: 'global',
  },
  {
    title: 'starterTime',
    name: 'time_in_zone',
    description: 'Give the current date and time in a time zone.',
    parameters: texts({ zone: ['An IANA time zone.', 'Asia/Shanghai'] }),
    code: "return new Date().toLocaleString('en-GB', {\n  timeZone: args.zone,\n  dateStyle: 'full',\n  timeStyle: 'long',\n})\n",
    scope: 'global',
  },
  {
    title: 'starterFetch',
    name: 'fetch_json',
    description: 'Fetch a public URL and return its JSON.',
    parameters: texts({ url: ['The URL to get.', 'https://api.github.com/repos/nodejs/node'] }),
    code: 'const response = await fetch(args.url)\nif (!response.ok) throw new Error(`status ${response.status}`)\nreturn await response.json()\n',
    scope: 'global',
  },
  {
    title: 'starterLines',
    name: 'find_lines',
    description: 'List the lines of a workspace file that contain a text.',
    parameters: texts({ path: ['The file to read.', 'README.md'], text: ['The text to find.', 'TODO'] }),
    code: 'const content = await fs.readFile(args.path)\nreturn content\n  .split(/\\r?\\n/)\n  .map((text, index) => ({ line: index + 1, text }))\n  .filter(({ text }) => text.includes(args.text))\n',
    scope: 'workspace',
  },
]
