import { expect, test } from 'vitest'
import { valueOf } from './run-body.ts'

test.for([
  '<!DOCTYPE html><html lang="en"><head><title>T</title></head><body><p>a &amp; b</p></body></html>',
  '<html lang="en"><title>T</title>\n<body><p>a &amp; b',
  '<html lang="en"></html><title>T</title><p>a &amp; b</p>',
])('a page has a head and a body, as in a browser: %s', async (html) => {
  const code = `const page = new DOMParser().parseFromString(args.html, 'text/html')
return [page.title, page.body.textContent, page.querySelector('body > p').tagName, page.documentElement.getAttribute('lang')]`
  expect(await valueOf(code, { args: { html } })).toEqual(['T', 'a & b', 'P', 'en'])
})

test('XML keeps its letter case, prefixes and CDATA', async () => {
  const xml = `<?xml version="1.0"?><rss xmlns:dc="d"><item><title><![CDATA[<b>]]></title><link>l</link><pubDate>&lt;</pubDate><dc:creator>c</dc:creator></item></rss>`
  const code = `const item = new DOMParser().parseFromString(args.xml, 'application/xml').querySelector('item')
return [...['title', 'link', 'pubDate'].map((name) => item.querySelector(name).textContent), item.getElementsByTagName('dc:creator')[0].textContent, item.children[2].tagName]`
  expect(await valueOf(code, { args: { xml } })).toEqual(['<b>', 'l', '<', 'c', 'pubDate'])
})

test.for([
  ['\n<?xml version="1.0"?><!DOCTYPE a><a x:y="&#20013;"><!-- c --><b/></a>', null],
  ['<a><b></a>', expect.stringContaining('Missing end tag for element b')],
  ['<a>\n<b>cut', expect.stringContaining('line 2')],
  ['Not Found', expect.any(String)],
])('a parsererror element says what is wrong with %j', async ([xml, expected]) => {
  const code = `return new DOMParser().parseFromString(args.xml, 'text/xml').querySelector('parsererror')?.textContent ?? null`
  expect(await valueOf(code, { args: { xml } })).toEqual(expected)
})
