import { fillRequest } from '../../runtime/http/request.ts'
import { namesIn, valuesOf } from '../../runtime/recipe/placeholders.ts'
import { defineKind } from '../kind.ts'
import { sampleArguments } from '../spec/sample.ts'
import { section } from '../spec/section.ts'
import { describeTool } from '../spec/tool.ts'
import { checkRequest } from './http/check.ts'
import { credentialFlagProblem, credentialSpec, loginHint, placeOf } from './http/credential.ts'
import { OUTPUT, examplesSpec, httpConfig, relativeToApi, responseSpec, withExactBodies } from './http/fields.ts'
import { METHODS, effectOf, requestSpec, splitRequest, urlProblem, withoutEmptyParts } from './http/request.ts'
import { APPROVAL, checkReading, recipeFields, withPlaceholderParameters } from './recipe/fields.ts'

const schema = section({
  ...recipeFields('http'),
  request: requestSpec,
  credential: credentialSpec.optional(),
  response: responseSpec,
  examples: examplesSpec,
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
      problem: credentialFlagProblem,
    },
    APPROVAL,
  ],
  starter({ parameters: declared, answers }) {
    const [url, method] = [String(answers.url), String(answers.method).toUpperCase()]
    const parameters = withPlaceholderParameters(declared, [url])
    const others = Object.keys(parameters).filter((name) => !namesIn(url).some((used) => used.split('.')[0] === name))
    const place = /POST|PUT|PATCH/.test(method) ? 'body' : 'query'
    const request = {
      method,
      url,
      ...(others.length > 0 && { [place]: Object.fromEntries(others.map((name) => [name, `{${name}}`])) }),
    }

    const sample = sampleArguments(parameters)
    const split = splitRequest(requestSpec.parse(request))
    const sent = fillRequest(split.request, new URL(split.origin), valuesOf(sample, {}))
    const expected = {
      expectUrl: sent.url.pathname + sent.url.search,
      expectBody: sent.body && JSON.parse(String(sent.body)),
    }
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
    const config = httpConfig(origin, credential?.tokenUrl && relativeToApi(credential.tokenUrl, origin))
    checkRequest({ ...spec, config: { ...spec.config, ...config } }, source)
    await checkReading(response, ['response'], source)

    const credentials = credential
      ? [{ name: credential.name, optional: credential.optional, places: [placeOf(credential)] }]
      : []
    const examples = withExactBodies(spec.examples, ['examples'], source)
    const effect = spec.effect ?? effectOf(written.method)
    return describeTool({ ...spec, output: OUTPUT, effect, examples }, source, {
      wiring: {
        factory: { from: '@dsh-kit/runtime/http', name: 'httpTool' },
        options: { request, credentials, response, timeoutMs },
      },
      config,
      credentials: credential && [
        { name: credential.name, optional: credential.optional, description: loginHint(credentials) },
      ],
      readme: { request: withoutEmptyParts(written) },
      exampleRunner: 'runHttpExample',
    })
  },
})
