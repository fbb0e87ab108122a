import type { Guest } from './guest.ts'

interface DomNode {
  readonly localName?: string
  readonly nodeType: number
  readonly textContent: string
  readonly childNodes: readonly DomNode[]
  readonly attributes: Iterable<{ name: string; value: string }>
  appendChild(node: DomNode): void
  setAttribute(name: string, value: string): void
  querySelector(selector: string): DomNode | null
}

interface Linkedom {
  readonly Node: Record<'TEXT_NODE' | 'DOCUMENT_TYPE_NODE', number>
  readonly DOMParser: new () => { parseFromString(text: string, type: string): DomNode }
}

/** The package linkedom. Unlike a browser it adds no html, head or body that a page leaves out, so that is done here. */
export function domModule({ library }: Guest): { DOMParser: object; Node: object } {
  const { DOMParser: Parser, Node } = library<Linkedom>('linkedom')
  const TYPES = ['text/html', 'text/xml', 'application/xml', 'application/xhtml+xml', 'image/svg+xml']
  const HEAD_TAGS = new Set(['base', 'link', 'meta', 'script', 'style', 'title'])

  function completed(page: DomNode): DomNode {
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

  class DOMParser {
    parseFromString(text: unknown, type: string): DomNode {
      if (!TYPES.includes(type)) throw new TypeError(`The type must be one of ${TYPES.join(', ')}.`)
      const page = new Parser().parseFromString(String(text), type)
      return type === 'text/html' ? completed(page) : page
    }
  }

  return { DOMParser, Node }
}
