import { currentUser, type SignedInUser } from '~/features/accounts/session.server'
import { leadsOf } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import { requestLog } from '~/platform/http/request-context.server'
import { readableEmail, readableUrl } from '~/platform/readable-host.server'
import type { Visitor } from '~/ui/shell/site'
import { contactOf, detailsOf, withPhone } from './details'

async function prefillFor(user: SignedInUser): Promise<Visitor> {
  const leads = await db().lead.findMany({
    // Leave out the leads that they sent for someone else.
    where: { ...leadsOf(user), email: user.email, flagged: false },
    orderBy: { createdAt: 'desc' },
    take: 10,
    include: withPhone,
  })
  const latest = (read: (lead: (typeof leads)[number]) => string | null | undefined) =>
    leads.map(read).find(Boolean) ?? undefined
  return {
    email: readableEmail(user.email),
    name: user.name ?? latest((lead) => lead.name),
    company: latest((lead) => lead.company),
    website: latest((lead) => lead.website && readableUrl(lead.website)),
    phone: latest((lead) => contactOf(lead.kind, detailsOf(lead)).phone),
  }
}

/** Never throws: with the database down, pages are shown as to a signed-out visitor. */
export async function loadVisitor(request: Request) {
  try {
    const user = await currentUser(request)
    return user && (await prefillFor(user))
  } catch (error) {
    requestLog(request).error({ error }, 'The signed-in visitor could not be read')
    return null
  }
}
