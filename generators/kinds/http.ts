import { z } from 'zod'
import type { PropertySpecs } from '../../runtime/core/schema.ts'
import { fillRequest } from '../../runtime/http/request.ts'
import { namesIn, valuesOf } from '../../runtime/recipe/placeholders.ts'
import { defineKind } from '../kind.ts'
import { exampleFields } from '../spec/fields.ts'
import { sampleArguments } from '../spec/sample.ts'
import { section } from '../spec/section.ts'
import { describeTool } from '../spec/tool.ts'
import { HEADER_NAME, METHODS, checkRequest, effectOf, requestSpec, splitRequest, urlProblem } from './http/request.ts'
import {
  APPROVAL,
  checkReading,
  readingSpec,
  recipeFields,
  resultSpec,
  withPlaceholderParameters,
} from './recipe/fields.ts'

const OUTPUT = resultSpec({ status: { type: 'integer', required: true } })
const CREDENTIAL_NAME = /^[A-Z_][A-Z0-9_]*$/
const CREDENTIAL_ADVICE = 'must be the name of the secret in capitals, as in GITHUB_TOKEN, and never the secret itself.'

const credential = section({
  name: z.string().regex(CREDENTIAL_NAME, CREDENTIAL_ADVICE),
  header: z.string().regex(HEADER_NAME, 'is not a header name.').default('Authorization'),
  scheme: z
    .string()
    .regex(/^[\w-]*$/, 'must be one word.')
    .optional()
    .describe('The word before the secret. The default is Bearer in Authorization, and none elsewhere.'),
  query: z.string().min(1).optional().describe('Send it as this query parameter, not in a header.'),
  optional: z.boolean().default(false).describe('Whether to make the request without it when it is not set.'),
}).transform((spec) => ({
  ...spec,
  scheme: spec.scheme ?? (/^authorization$/i.test(spec.header) ? 'Bearer' : undefined),
}))

const mock = section({
  expectUrl: z.string().optional().describe('The path and query that the tool must ask for.'),
  expectBody: z.unknown().optional(),
  status: z.int().min(200).max(599).optional(),
  body: z.unknown().optional(),
})

const schema = section({
  ...recipeFields('http'),
  request: requestSpec,
  credential: credential.optional(),
  response: readingSpec,
  examples: z.array(section({ ...exampleFields, mock: mock.default({}) })).default([]),
})

export default defineKind({
  summary: 'a tool that calls a web API, with no code',
  schema,
  takesParameters: true,
  questions: [
    {
      flag: 'url',
      message: 'The URL, as in https://api.example.com/items/{id}',
      problem: (url) => urlProblem(url)?.replace(/^/, '--url '),
    },
    {
      flag: 'method',
      message: 'The method',
      fallback: 'GET',
      choices: async () => METHODS.map((value) => ({ name: value, value })),
      problem: (method) =>
        METHODS.some((known) => known === method.toUpperCase())
          ? undefined
          : `--method must be one of: ${METHODS.join(', ')}.`,
    },
    {
      flag: 'credential',
      message: 'The name of its bearer token, if it needs one',
      fallback: '',
      problem: (name) => (name === '' || CREDENTIAL_NAME.test(name) ? undefined : `--credential ${CREDENTIAL_ADVICE}`),
    },
    APPROVAL,
  ],
  starter({ parameters: declared, answers }) {
    const [url, method] = [String(answers.url), String(answers.method).toUpperCase()]
    const parameters = withPlaceholderParameters(declared, [url])
    const others = Object.keys(parameters).filter((name) => !namesIn(url).includes(name))
    const place = /POST|PUT|PATCH/.test(method) ? 'body' : 'query'
    const request = {
      method,
      url,
      ...(others.length > 0 && { [place]: Object.fromEntries(others.map((name) => [name, `{${name}}`])) }),
    }

    const sample = sampleArguments(parameters)
    const split = splitRequest(requestSpec.parse(request))
    const sent = fillRequest(split.request, new URL(split.origin), valuesOf(sample, {}))
    const expected = { expectUrl: sent.url.pathname + sent.url.search, expectBody: sent.body && JSON.parse(sent.body) }
    const answer =
      method === 'HEAD'
        ? { mock: expected, text: 'Status 200' }
        : { mock: { ...expected, body: { ok: true } }, text: '{"ok":true}' }
    return {
      parameters,
      request,
      ...(answers.credential && { credential: { name: answers.credential } }),
      timeoutMs: 30_000,
      concurrencySafe: /GET|HEAD/.test(method),
      needsApproval: answers.approval,
      examples: [{ title: 'makes its request', arguments: sample, ...answer }],
    }
  },
  async describe(spec, { source }) {
    const { credential, response, timeoutMs } = spec
    const written = { ...spec.request, body: source.takeAsJson(['request', 'body']) }
    const { origin, request } = splitRequest(written)
    const config: PropertySpecs = {
      baseUrl: { type: 'string', default: origin, description: 'Where requests go. It may end in a path.' },
      allowHosts: {
        type: 'array',
        items: { type: 'string' },
        default: [],
        description: 'Local or private hosts that a redirect may lead to.',
      },
    }
    checkRequest({ ...spec, config: { ...spec.config, ...config } }, source)
    await checkReading(response, 'response', source)

    const examples = spec.examples.map((example, index) => {
      const json = (key: string): unknown => source.takeAsJson(['examples', index, 'mock', key])
      return { ...example, mock: { ...example.mock, expectBody: json('expectBody'), body: json('body') } }
    })
    const effect = spec.effect ?? effectOf(written.method)
    return describeTool({ ...spec, output: OUTPUT, effect, examples }, source, {
      wiring: {
        factory: { from: '@dsh-kit/runtime/http', name: 'httpTool' },
        options: { request, credential, response, timeoutMs },
      },
      config,
      credentials: credential && [{ name: credential.name, optional: credential.optional }],
      readme: { request: written, credential },
      exampleRunner: 'runHttpExample',
    })
  },
})
