import { parsePath } from '../http/urls'

/** Counts a page's posts. See "Back, Stop and reload" in docs/architecture.md. */
const POSTED = 'posted'

/** A URL's path and query, without the count or any other parameter that is named. */
export function pagePath(href: string, ...ignored: string[]) {
  const { pathname, searchParams } = parsePath(href)
  for (const name of [POSTED, ...ignored]) searchParams.delete(name)
  return `${pathname}?${searchParams}`.replace(/\?$/, '')
}

/** Where a form posts to reach its own page's action. It never equals the page's URL. */
export function actionUrl({ pathname, search }: { pathname: string; search: string }) {
  const query = new URLSearchParams(search)
  query.set(POSTED, String(((Number(query.get(POSTED)) || 0) % 99) + 1))
  return `${pathname}?${query}`
}
