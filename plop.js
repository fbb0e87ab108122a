// `dsh-kit/plop`. plop finds it by its path, because it does not read the exports of package.json.
import { loadPart } from './bin/load.js'

export default (await loadPart('plopfile.ts', 'plopfile.js')).default
