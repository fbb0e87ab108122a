/** The first two lines of each request in src/approval-text.ts. */
const OUR_REQUEST = /^.*\bcustom tool \w+.*\n▪ /

/**
 * dsh's approval panel runs a request's lines together. This marks ours for the style sheet, which keeps them apart.
 * The sheet also gives each new panel an empty animation, so nothing has to watch the page while the model writes.
 */
export function layOutApprovals(): void {
  addEventListener('animationstart', ({ animationName, target }) => {
    const reason = animationName === 'ct-approval-shown' ? (target as Element).firstElementChild : null
    if (reason && OUR_REQUEST.test(reason.textContent)) reason.setAttribute('data-ct-approval', '')
  })
}
