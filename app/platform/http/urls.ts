/** Stands in for this site's origin, so that a path parses alike on the server and in a browser. */
export const PLACEHOLDER_ORIGIN = 'https://this-site.invalid'

export const parsePath = (href: string) => new URL(href, PLACEHOLDER_ORIGIN)

/** A path with the parameters that have a value, after any that it has already. */
export function withQuery(path: string, params: Record<string, string | null | undefined>) {
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries(params)) if (value) query.set(name, value)
  return String(query) ? `${path}${path.includes('?') ? '&' : '?'}${query}` : path
}
