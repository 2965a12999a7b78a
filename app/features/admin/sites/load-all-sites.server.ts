import { STAFF_SITES_PATH } from '~/features/care/paths'
import type { Actor } from '~/features/organizations/access.server'
import { listSites } from '~/features/portal/site-rows.server'
import { withQuery } from '~/platform/http/urls'
import { choiceParam, numberedPage, shortSearchText } from '../query.server'
import { findInstalls } from './find-installs.server'
import { siteViews, views } from './views'

const PAGE_SIZE = 50

export async function loadAllSites(request: Request, user: Actor) {
  const q = shortSearchText(request)
  const view = q ? undefined : choiceParam(request, 'view', views)
  const page = numberedPage(request, withQuery(STAFF_SITES_PATH, { q, view }), PAGE_SIZE)
  const filter = view && siteViews[view].has

  const found = q ? await findInstalls(q, page) : null
  const listed = q ? null : await listSites({ user, isStaff: true }, { ...page, filter })
  const total = found?.totals.installs ?? listed?.count ?? 0
  return {
    q: q ?? null,
    view: view ?? null,
    found,
    sites: listed?.rows ?? [],
    isPastEnd: page.offset > 0 && page.offset >= total,
    ...page.linksAmong(total),
  }
}

export type Sites = Awaited<ReturnType<typeof loadAllSites>>
