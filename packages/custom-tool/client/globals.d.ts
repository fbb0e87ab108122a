/** Set by the build: where the modules made from assets/ are served. */
declare const ASSETS_URL: string

declare module '*.css'
