import { expect, test } from 'vitest'
import { SearchIndex } from './search.ts'

const IDS = ['getSite', 'listSites', 'disableSite', 'enableSite', 'countSites', 'createSiteSnapshot', 'getCertificate']
const index = new SearchIndex(IDS.map((id) => ({ id, route: `POST /${id}`, summary: '', tags: [], schema: {} })))

test.each([
  ['turn my site off', 'disableSite'],
  ['turn on the site', 'enableSite'],
  ['how many sites are there', 'countSites'],
  ['back this site up', 'createSiteSnapshot'],
  ['查看证书', 'getCertificate'],
])('"%s" finds %s, though they share no telling word', (request, id) => {
  expect(index.search(request).operations[0].operation).toBe(id)
})
