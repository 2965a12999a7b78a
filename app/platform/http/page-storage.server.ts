import { hasPersonalCookie, sessionToken } from './cookies.server'

/** Their pages show other people's data, or the key for an authenticator app. */
const NEVER_STORED = /^\/(admin|account\/two-step\/set-up)/i

type Page = {
  /** A form that was sent back to be corrected. */
  isRejection: boolean
  /** A form that anyone may open, with no notice above it. */
  isPublicForm: boolean
}

/**
 * A browser's Back shows a `no-cache` page as it was left, even offline. It must fetch a `no-store`
 * page again, and for the answer to a post it shows its own error instead.
 */
export function pageCacheControl(request: Request, { isRejection, isPublicForm }: Page) {
  const mayBeStored = isRejection
    ? !NEVER_STORED.test(new URL(request.url).pathname)
    : isPublicForm && !sessionToken(request) && !hasPersonalCookie(request)
  return mayBeStored ? 'private, no-cache' : 'no-store'
}

/** As `Clear-Site-Data`, has the browser drop those pages and any unsent text. */
export const CLEAR_STORED_PAGES = '"cache", "storage"'
