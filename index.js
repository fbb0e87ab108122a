// `dsh-kit`. generators/index.ts says what each of these is.
import { loadPart } from './bin/load.js'

export const {
  TYPES_FILE,
  baseFields,
  defineKind,
  describeTool,
  describeTools,
  toolDescription,
  jsonFile,
  mainFiles,
  sampleArguments,
  section,
  toolFields,
  z,
} = await loadPart('generators/index.ts', 'index.js')
