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

test('a table has its tbody, rows and cells, as in a browser', async () => {
  const html = '<table><tfoot><tr><td>z</td></tr></tfoot><tr><th>a</th><td>b</td></tr><tr><td>c</td></tr></table>'
  const code = `const table = new DOMParser().parseFromString(args.html, 'text/html').querySelector('table')
    const texts = Array.from(table.rows, (row) => Array.from(row.cells, (cell) => cell.textContent))
    return [texts, table.querySelectorAll('tbody > tr').length, table.tBodies[0].rows.length, table.tHead]`
  expect(await valueOf(code, { args: { html } })).toEqual([[['a', 'b'], ['c'], ['z']], 2, 2, null])
})

test('changed XML is written back with its text escaped', async () => {
  const code = `const page = new DOMParser().parseFromString('<Set><Item x="1">a &amp; b</Item></Set>', 'text/xml')
    page.querySelector('Item').setAttribute('x', '"<&')
    return new XMLSerializer().serializeToString(page.documentElement)`
  expect(await valueOf(code)).toBe('<Set><Item x="&quot;&lt;&amp;">a &amp; b</Item></Set>')
})
