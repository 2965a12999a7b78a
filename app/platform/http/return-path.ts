import { parsePath, PLACEHOLDER_ORIGIN } from './urls'

/** The only way that a visitor's value may become a link or a redirect: as a path on this site. */
export function returnPath(candidate: unknown, fallback = '/') {
  if (typeof candidate !== 'string' || candidate.length > 500) return fallback
  // Browsers read a backslash as a slash and skip tabs and line breaks.
  if (!/^\/(?!\/)[^\\\s\p{Cc}]*$/u.test(candidate) || !URL.canParse(candidate, PLACEHOLDER_ORIGIN))
    return fallback
  const url = parsePath(candidate)
  const path = url.pathname + url.search + url.hash
  return url.origin === PLACEHOLDER_ORIGIN && !path.startsWith('//') && path.length <= 1000
    ? path
    : fallback
}
