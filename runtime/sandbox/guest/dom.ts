import type { Guest } from './guest.ts'

interface DomNode {
  readonly localName?: string
  readonly nodeType: number
  textContent: string
  readonly childNodes: readonly DomNode[]
  readonly children: readonly DomNode[]
  readonly previousElementSibling: DomNode | null
  readonly attributes: Iterable<{ name: string; value: string }>
  appendChild(node: DomNode): void
  setAttribute(name: string, value: string): void
  querySelector(selector: string): DomNode | null
  querySelectorAll(selector: string): readonly DomNode[]
  before(node: DomNode): void
  toString(): string
}

interface DomDocument extends DomNode {
  readonly documentElement: DomNode | null
  createElement(name: string): DomNode
}

interface Linkedom {
  readonly Node: Record<'TEXT_NODE' | 'DOCUMENT_TYPE_NODE', number>
  readonly DOMParser: new () => { parseFromString(text: string, type: string): DomDocument }
}

/** The package linkedom. Unlike a browser it completes neither a page nor a table, and reports no malformed XML. */
export function domModule({ library }: Guest): Record<'DOMParser' | 'XMLSerializer' | 'Node', object> {
  const { DOMParser: Parser, Node } = library<Linkedom>('linkedom')
  const TYPES = ['text/html', 'text/xml', 'application/xml', 'application/xhtml+xml', 'image/svg+xml']
  const HEAD_TAGS = new Set(['base', 'link', 'meta', 'script', 'style', 'title'])
  const { parseXml } = library<{ parseXml(xml: string): unknown }>('xml')

  function completed(page: DomDocument): DomDocument {
    if (page.querySelector('html > head + body')) return page
    const whole = new Parser().parseFromString('<!DOCTYPE html><html><head></head><body></body></html>', 'text/html')
    let section = 'head'
    const adopt = (node: DomNode): void => {
      const { localName = '', nodeType } = node
      const isText = nodeType === Node.TEXT_NODE
      if (nodeType === Node.DOCUMENT_TYPE_NODE || (section === 'head' && isText && !node.textContent.trim())) return
      if (['html', 'head', 'body'].includes(localName)) {
        if (localName === 'body') section = 'body'
        for (const { name, value } of node.attributes) whole.querySelector(localName)?.setAttribute(name, value)
        return [...node.childNodes].forEach(adopt)
      }
      if (!HEAD_TAGS.has(localName) && localName !== '#comment') section = 'body'
      sections[section]?.appendChild(node)
    }
    const sections: Record<string, DomNode | null> = {
      head: whole.querySelector('head'),
      body: whole.querySelector('body'),
    }
    for (const node of Array.from(page.childNodes)) adopt(node)
    return whole
  }

  /** As in a browser, a table's bare rows get a `tbody`, which selectors rely on, and tables list their rows and cells. */
  function withTables(page: DomDocument): DomNode {
    const childrenOf = (node: DomNode, ...tags: string[]): DomNode[] =>
      tags.flatMap((tag) => node.children.filter(({ localName }) => localName === tag))
    const define = (node: DomNode, name: string, get: () => unknown): unknown =>
      Object.defineProperty(node, name, { get })
    for (const table of page.querySelectorAll('table')) {
      let body: DomNode | undefined
      for (const row of childrenOf(table, 'tr')) {
        if (!body || row.previousElementSibling !== body) row.before((body = page.createElement('tbody')))
        body.appendChild(row)
      }
      const sections = (): DomNode[] => childrenOf(table, 'thead', 'tbody', 'tfoot')
      const rows = (): DomNode[] => sections().flatMap((section) => childrenOf(section, 'tr'))
      define(table, 'rows', rows)
      define(table, 'tBodies', () => childrenOf(table, 'tbody'))
      define(table, 'tHead', () => childrenOf(table, 'thead')[0] ?? null)
      for (const section of sections()) define(section, 'rows', () => childrenOf(section, 'tr'))
      for (const row of rows())
        define(row, 'cells', () => row.children.filter(({ localName }) => localName === 'td' || localName === 'th'))
    }
    return page
  }

  /** As in a browser, malformed XML gives what could be read, with a `parsererror` element. */
  function checked(page: DomDocument, xml: string): DomNode {
    try {
      // The library's own replacing of line breaks takes quadratic time.
      parseXml(xml.trimStart().replace(/\r\n?/g, '\n'))
    } catch (error) {
      const report = page.createElement('parsererror')
      report.textContent = (error as Error).message
      const parent = page.documentElement ?? page
      parent.appendChild(report)
    }
    return page
  }

  class DOMParser {
    parseFromString(text: unknown, type: string): DomNode {
      if (!TYPES.includes(type)) throw new TypeError(`The type must be one of ${TYPES.join(', ')}.`)
      const page = new Parser().parseFromString(String(text), type)
      return type === 'text/html' ? withTables(completed(page)) : checked(page, String(text))
    }
  }

  class XMLSerializer {
    serializeToString(node: DomNode): string {
      return node.toString()
    }
  }

  return { DOMParser, XMLSerializer, Node }
}
