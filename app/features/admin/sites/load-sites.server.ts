import { STAFF_SITES_PATH } from '~/features/care/paths'
import { cleanLine } from '~/platform/forms/clean'
import { EMAIL_MAX } from '~/platform/forms/email'
import { searchParam } from '~/platform/http/request-context.server'
import { withQuery } from '~/platform/http/urls'
import { badRequest, choiceParam, pageParam } from '../query.server'
import { findInstalls } from './find-installs.server'
import { siteRows } from './site-rows.server'
import { views } from './views'

const PAGE_SIZE = 50

export async function loadSites(request: Request) {
  const q = cleanLine(searchParam(request, 'q') ?? '') || undefined
  if (q && q.length > EMAIL_MAX) throw badRequest(`“q” must be ${EMAIL_MAX} characters or fewer.`)
  const view = q ? undefined : choiceParam(request, 'view', views)
  const page = pageParam(request)
  const offset = (page - 1) * PAGE_SIZE

  const found = q ? await findInstalls(q, { limit: PAGE_SIZE, offset }) : null
  const sites = q ? [] : await siteRows({ view, limit: PAGE_SIZE + 1, offset })
  const hasMore = found ? found.totals.installs > offset + PAGE_SIZE : sites.length > PAGE_SIZE
  const isPastEnd = page > 1 && (found?.installs ?? sites).length === 0
  const pathOf = (number: number) =>
    withQuery(STAFF_SITES_PATH, { q, view, page: number > 1 ? String(number) : undefined })
  return {
    q: q ?? null,
    view: view ?? null,
    found,
    sites: sites.slice(0, PAGE_SIZE),
    isPastEnd,
    previous: page > 1 ? pathOf(isPastEnd ? 1 : page - 1) : null,
    next: hasMore ? pathOf(page + 1) : null,
  }
}

export type Sites = Awaited<ReturnType<typeof loadSites>>
