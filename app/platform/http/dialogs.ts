import { returnPath } from './return-path'
import { parsePath, withQuery } from './urls'

export const BOOKING_PATH = '/book'

const STAGED_PATHS = ['/free-trial', '/enterprise']

export const pathnameOf = (href: string) => parsePath(href).pathname

/** The dialog that a URL of this site shows, named by its path. Its stages are one dialog. */
export function dialogAt(href: string) {
  const { pathname, searchParams } = parsePath(href)
  const isStage = STAGED_PATHS.includes(pathname) && searchParams.has('stage')
  return isStage || pathname === BOOKING_PATH ? pathname : null
}

/** A visitor's value as the page that opened a dialog, or null if it cannot have been. */
export function asOpener(candidate: unknown, dialog: string) {
  const path = returnPath(candidate, '')
  if (!path) return null
  // Only the booking dialog opens over another, so no two can close to each other.
  const other = dialogAt(path)
  return other && (other === dialog || dialog !== BOOKING_PATH) ? null : path
}

/** The opener that a dialog's URL names. */
export function openerIn(href: string) {
  const { pathname, searchParams } = parsePath(href)
  return asOpener(searchParams.get('from'), pathname)
}

/** A dialog's path, naming its opener if it has one. */
export const withOpener = (path: string, from: string | null) => withQuery(path, { from })
