import { isChinese } from './host.ts'
import { zhApproval } from './text/zh-approval.ts'

/** The first two lines of each request in src/approval-text.ts. */
const OUR_REQUEST = /^.*\bcustom tool \w+.*\n▪ /

/**
 * dsh's approval panel runs a request's lines together. This marks ours for the style sheet, which keeps them apart.
 * The sheet also gives each new panel an empty animation, so nothing has to watch the page while the model writes.
 */
export function layOutApprovals(): void {
  addEventListener('animationstart', ({ animationName, target }) => {
    const reason = animationName === 'ct-approval-shown' ? (target as Element).firstElementChild : null
    if (!reason || !OUR_REQUEST.test(reason.textContent)) return
    reason.setAttribute('data-ct-approval', '')
    // The host's own text node stays in place, so that the host can still put another request in it.
    if (isChinese() && reason.firstChild instanceof Text) reason.firstChild.data = zhApproval(reason.firstChild.data)
  })
}
