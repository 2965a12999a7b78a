import { pagePath } from '../forms/action-url'
import { parseUrl } from '../forms/host-name'
import { settings } from '../settings/settings.server'
import { asOpener, dialogAt, openerIn, withOpener } from './dialogs'
import { seeOther } from './redirect.server'

/**
 * Pages that stay out of a dialog's URL: those with a token or a staff search in their own, and the
 * sign-in pages, which lead back to a dialog without having opened it.
 */
const UNNAMED = /^\/(?:reports|downloads|opt-out|admin|auth)\b|(?:token|checkout_id)[=%]/i

function referringPage(request: Request) {
  const url = parseUrl(request.headers.get('Referer') ?? '')
  const isOurs = url?.origin === settings().APP_URL || url?.host === new URL(request.url).host
  return url && isOurs ? pagePath(url.href) : null
}

/**
 * For a dialog's loader. It redirects once to put the referring page in the URL as `from`, where it
 * outlasts a post and reaches the next stage. Links therefore stay plain, and cached pages alike.
 * Returns the opener, also when that may not be put in a URL.
 */
export function trackOpener(request: Request) {
  const url = new URL(request.url)
  const dialog = dialogAt(url.href)
  if (!dialog || url.searchParams.has('from')) return openerIn(url.href)

  const page = referringPage(request)
  const opener = page && dialogAt(page) === dialog ? openerIn(page) : asOpener(page, dialog)
  // A dialog closes to its own landing page anyway, and a rejected post must show its form.
  if (request.method === 'POST' || !opener || opener === dialog || UNNAMED.test(opener))
    return opener
  throw seeOther(withOpener(url.pathname + url.search, opener))
}
