// Its own entry in the built plugin, so that it loads with the first command and not at boot.
export { forEachChild, parse } from 'unbash'
