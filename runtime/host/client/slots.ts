import type { ClientContext } from './context.ts'

/** Puts a component in a slot of the page. It never throws, because an error in a client's `apply` replaces the app. */
export function fillSlot(
  ctx: ClientContext,
  options: { readonly name: string; readonly [option: string]: unknown },
  component: unknown,
  title: string,
): void {
  const contained = (work: () => unknown): unknown => {
    try {
      return work()
    } catch (error) {
      console.error(`${title} was left out.`, error)
      return () => {}
    }
  }
  contained(() => ctx.slots.inject(options.name, () => contained(() => ctx.slots.register(options, component))))
}
