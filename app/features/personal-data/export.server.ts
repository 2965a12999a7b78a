import { isOrderKind } from '~/features/billing/orders/order'
import { hasAttribution, NO_ATTRIBUTION } from '~/features/leads/attribution/attribution'
import { contactOf, detailsOf, withDetails } from '~/features/leads/details'
import { managedBy, type Actor } from '~/features/ownership/access.server'
import { db } from '~/platform/db/client.server'
import { oldestFirst } from '~/platform/db/pages.server'
import { jsonDownload } from '~/platform/http/json-download.server'
import type { Download } from '~/platform/http/stream-download.server'
import { findSuppression } from '~/platform/mail/bounces/suppression.server'
import {
  accountFields,
  billingFields,
  invoiceRequestFields,
  leadFields,
  mailFields,
  type StandaloneModel,
} from './exported-fields.server'
import type { Subject } from './subject.server'

const NOBODY: Actor = { id: '', organizationId: null, role: null }

async function* reportsAt(sites: { id: string }[]) {
  for (const site of sites) {
    const select = { id: true, createdAt: true }
    const rows = oldestFirst(100, ({ after, ...page }) =>
      db().report.findMany({ ...page, where: { siteId: site.id, ...after }, select }),
    )
    for await (const { id, createdAt } of rows) {
      const report = await db().report.findUnique({ where: { id } })
      if (report)
        yield { grade: report.grade, content: JSON.parse(report.content) as unknown, createdAt }
    }
  }
}

async function* requestsOf({ tenures, user, named }: Subject, withNotes: boolean) {
  const select = leadFields(user ?? NOBODY)
  for (const tenure of tenures) {
    const leads = oldestFirst(25, ({ after, ...page }) =>
      db().lead.findMany({ ...page, where: { AND: [tenure, after] }, select }),
    )
    for await (const { events, sites, ...lead } of leads) {
      const { id, kind, createdAt } = lead
      const isAnothers = () => db().lead.count({ where: { id, ...named } })
      if (isOrderKind(kind) && (await isAnothers())) {
        // The order, and what staff noted of it, are its buyer's.
        yield {
          id,
          kind,
          createdAt,
          isSomeoneElsesOrder: true,
          ...contactOf(kind, detailsOf(lead)),
        }
        continue
      }
      yield {
        ...Object.fromEntries(Object.entries(lead).filter(([name]) => !(name in withDetails))),
        // The link was followed by whoever sent it.
        ...(hasAttribution(lead) && (await isAnothers()) ? NO_ATTRIBUTION : {}),
        details: detailsOf(lead),
        reports: sites.length > 0 ? reportsAt(sites) : [],
        ...(withNotes && { history: events }),
      }
    }
  }
}

async function* mailOf({ mail }: Subject) {
  for (const filter of mail) {
    const rows = oldestFirst(200, ({ after, ...page }) =>
      db().mail.findMany({ ...page, where: { AND: [filter, after] }, select: mailFields }),
    )
    for await (const { id, ...row } of rows) yield row
  }
}

const organizationOf = (user: Actor) =>
  db().organization.findUnique({
    where: { id: user.organizationId ?? '' },
    select: {
      name: true,
      ...billingFields(user),
      invoiceRequest: managedBy(user) ? { select: invoiceRequestFields } : false,
    },
  })

async function standaloneRows(email: string): Promise<Record<StandaloneModel, unknown>> {
  return {
    Suppression: await findSuppression(email),
    // A post's result can be read only with its id, which we do not keep.
    PostResult: undefined,
    // These are about sites, and name no person.
    Connection: undefined,
    SoftwareList: undefined,
    ScanRecord: undefined,
    Summary: undefined,
  }
}

/**
 * What is held about a subject, and nothing about anyone else: no mail body, hash, seed or link.
 * Staff's notes come only with the export that staff make, which they can read over first.
 */
export async function personalDataDownload(
  subject: Subject,
  by: 'self' | 'staff',
  download: Download,
) {
  const { email, user } = subject
  const { Suppression: mailStopped, PostResult, ...otherTables } = await standaloneRows(email)
  const data = {
    exportedAt: new Date(),
    email,
    account:
      user && (await db().user.findUnique({ where: { id: user.id }, select: accountFields })),
    organization: user && (await organizationOf(user)),
    invitations: await db().invitation.findMany({
      where: { email },
      select: { createdAt: true, expiresAt: true },
    }),
    requests: requestsOf(subject, by === 'staff'),
    mail: mailOf(subject),
    mailStopped,
    ...otherTables,
  }
  return jsonDownload('personal-data.json', data, download)
}
