/**
 * Makes a double click, or a held key, on one of our buttons a single press. The first press changes the page, so the
 * second would land on whatever has moved under the pointer or taken the focus. Returns what ends this.
 */
export function allowSinglePresses(section: HTMLElement): () => void {
  const ending = new AbortController()
  const options = { capture: true, signal: ending.signal }
  const isOurButton = ({ target }: Event): boolean =>
    target instanceof Element && section.contains(target) && target.closest('button') !== null
  const swallow = (event: Event): void => {
    event.preventDefault()
    event.stopPropagation()
  }

  let beganOnButton = false
  function onMouse(event: MouseEvent): void {
    if (event.type === 'mousedown' && event.detail <= 1) beganOnButton = isOurButton(event)
    if (event.detail > 1 && beganOnButton) swallow(event)
  }
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const) addEventListener(type, onMouse, options)
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && isOurButton(event) && swallow(event),
    options,
  )
  return () => ending.abort()
}
