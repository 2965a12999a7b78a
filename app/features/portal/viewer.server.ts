import { withCare } from '~/features/care/coverage'
import { sitePath, staffSitePath } from '~/features/care/paths'
import { nameOf } from '~/features/care/site-url'
import { sitesOf, type Actor } from '~/features/organizations/access.server'
import type { Transaction } from '~/platform/db/client.server'
import { readableUrl } from '~/platform/readable-host.server'

/** The route decides `isStaff`: in their own account, staff are customers like any other. */
export type Viewer = { user: Actor; isStaff: boolean }

export const visibleTo = ({ user, isStaff }: Viewer) => (isStaff ? {} : sitesOf(user))

/** Another organization's site is a 404. */
export async function requireSite(tx: Transaction, viewer: Viewer, id: string) {
  const site = await tx.site.findFirst({ where: { id, ...visibleTo(viewer) }, include: withCare })
  if (!site) throw new Response('There is no such site.', { status: 404 })
  return site
}

export const pathFor = ({ isStaff }: Viewer, id: string) => (isStaff ? staffSitePath : sitePath)(id)

export const reportPathFor = ({ isStaff }: Viewer, id: string) =>
  `/${isStaff ? 'admin' : 'account'}/reports/${id}`

/** Staff see a host in punycode, which cannot mimic another. */
export const nameFor = ({ isStaff }: Viewer, url: string) =>
  isStaff ? nameOf({ url }) : readableUrl(nameOf({ url }))
