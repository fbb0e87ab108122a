export const DOM = `
declare const Node: Readonly<Record<\`\${'ELEMENT' | 'TEXT' | 'CDATA_SECTION' | 'COMMENT' | 'DOCUMENT'}_NODE\`, number>>

/** Any node of a document. These are its commonest members. */
interface Element {
  [member: string]: any
  readonly tagName: string
  readonly nodeType: number
  readonly children: Element[]
  readonly childNodes: Element[]
  readonly parentElement: Element | null
  readonly nextElementSibling: Element | null
  textContent: string
  innerHTML: string
  outerHTML: string
  getAttribute(name: string): string | null
  hasAttribute(name: string): boolean
  querySelector(selector: string): Element | null
  querySelectorAll(selector: string): Element[]
  getElementsByTagName(name: string): Element[]
  closest(selector: string): Element | null
  matches(selector: string): boolean
  remove(): void
}

interface Document extends Element {
  readonly documentElement: Element
  readonly head: Element
  readonly body: Element
  title: string
  getElementById(id: string): Element | null
}

/** It runs no scripts and loads nothing. Malformed XML gets a parsererror element. */
declare class DOMParser {
  parseFromString(text: string, type: 'text/html' | 'text/xml' | 'application/xml' | 'application/xhtml+xml' | 'image/svg+xml'): Document
}

declare class XMLSerializer {
  serializeToString(node: Element): string
}
`
