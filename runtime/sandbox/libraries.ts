export type LibraryName = 'buffer' | 'base64-js' | 'ieee754' | 'streams' | 'linkedom' | 'xml'

/** Packages that run inside the context, from their own single-file builds. With `?raw`, a plugin ships them as they are. */
export function libraryFiles(): Readonly<Record<LibraryName, URL>> {
  return {
    buffer: new URL('?raw', import.meta.resolve('buffer/index.js')),
    'base64-js': new URL('?raw', import.meta.resolve('base64-js/index.js')),
    ieee754: new URL('?raw', import.meta.resolve('ieee754/index.js')),
    streams: new URL('?raw', import.meta.resolve('web-streams-polyfill/dist/ponyfill.js')),
    linkedom: new URL('?raw', import.meta.resolve('linkedom/worker')),
    xml: new URL('?raw', import.meta.resolve('@rgrove/parse-xml/dist/global.min.js')),
  }
}
