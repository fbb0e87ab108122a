// Hands a result's files to the model: each by its path, and an image as an image too where the model can see one.
import { imageTypeOf, type Attachment } from '../core/attachment.ts'
import { messageOf } from '../core/errors.ts'
import type { PluginData } from '../core/store.ts'
import { type HostCall, serviceOf } from './call.ts'

interface AttachmentService {
  saveImage(image: { data: Uint8Array; mediaType: string; name: string }): Promise<object>
}

interface ModelService {
  resolveModelInfo(provider: string, model: string, signal: AbortSignal): Promise<{ inputModalities?: string[] }>
}

export async function attach(call: HostCall, data: PluginData, name: string, bytes: Uint8Array): Promise<Attachment> {
  const path = await data.saveFile(name, bytes)
  const mediaType = imageTypeOf(bytes)
  const saved = `${mediaType ? 'Image' : 'File'} saved at ${path} (${bytes.length} bytes).`
  if (!mediaType) return { path, note: `[${saved}]` }
  try {
    const attachments = serviceOf<AttachmentService>(call.ctx, 'attachments')
    // An image in the history of a model that takes none fails every later request of the session.
    if (!attachments || !(await modelTakesImages(call))) throw new Error('the current model takes no images')
    return { path, note: `[${saved}]`, image: await attachments.saveImage({ data: bytes, mediaType, name }) }
  } catch (error) {
    return { path, note: `[${saved} You cannot see it: ${messageOf(error)}.]` }
  }
}

async function modelTakesImages({ ctx, exec: { agent, signal } }: HostCall): Promise<boolean> {
  const models = serviceOf<ModelService>(ctx, 'llm')
  if (!agent || !models) return false
  const { provider, model } = agent.session.requestHeader()?.config ?? agent.options
  if (!provider || !model) return false
  return (await models.resolveModelInfo(provider, model, signal)).inputModalities?.includes('image') ?? false
}
