import { expect, test } from 'vitest'
import { z } from 'zod'
import { jsonText } from './files.ts'
import { kindNames, loadKind } from './kind.ts'

// Refresh with: pnpm test generators/schemas --update
test.each(kindNames())('the JSON Schema for editors is current for the kind %s', async (name) => {
  const { schema } = await loadKind(name)
  const jsonSchema = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' })
  await expect(jsonText(jsonSchema)).toMatchFileSnapshot(`schemas/${name}.json`)
})
