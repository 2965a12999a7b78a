import { db } from '~/platform/db/client.server'
import { keyedHash } from '~/platform/security/crypto.server'
import { resolveSubject, type Subject } from './subject.server'

const oldestFirst = { createdAt: 'asc' } as const

// Named one by one, so that a secret added to these tables later stays out.
const accountFields = {
  email: true,
  name: true,
  createdAt: true,
  emailConfirmedAt: true,
  totpEnabledAt: true,
  isStaff: true,
  sessions: { select: { device: true, createdAt: true, lastSeenAt: true }, orderBy: oldestFirst },
} as const

const mailFields = {
  kind: true,
  recipient: true,
  subject: true,
  status: true,
  lastError: true,
  createdAt: true,
  sentAt: true,
} as const

const checkoutFields = { product: true, amountCents: true, status: true, createdAt: true } as const

/**
 * Everything held about a subject, ready for `JSON.stringify`: no mail body, hash, seed or link.
 * Staff's notes come only with an export by address, which staff make and can read over first.
 */
export async function exportPersonalData(subject: Subject) {
  const scope = await resolveSubject(db(), subject)
  const { email, userId } = scope

  const leads = await db().lead.findMany({
    where: scope.leads,
    orderBy: oldestFirst,
    omit: { fingerprint: true, searchable: true, userId: true },
    include: {
      auditRequest: true,
      prospect: true,
      planRequest: true,
      callbackRequest: true,
      enquiry: true,
      reports: { select: { grade: true, content: true, createdAt: true }, orderBy: oldestFirst },
      checkouts: { select: checkoutFields, orderBy: oldestFirst },
      subscriptions: { omit: { leadId: true, userId: true }, orderBy: oldestFirst },
      events: { select: { type: true, text: true, createdAt: true }, orderBy: oldestFirst },
    },
  })

  return {
    exportedAt: new Date(),
    email,
    account: userId
      ? await db().user.findUnique({ where: { id: userId }, select: accountFields })
      : null,
    requests: leads.map(
      ({ auditRequest, prospect, planRequest, callbackRequest, enquiry, events, ...lead }) => ({
        ...lead,
        details: auditRequest ?? prospect ?? planRequest ?? callbackRequest ?? enquiry,
        reports: lead.reports.map((report) => ({
          ...report,
          content: JSON.parse(report.content) as unknown,
        })),
        ...('email' in subject && { history: events }),
      }),
    ),
    mail: await db().mail.findMany({ where: scope.mail, select: mailFields, orderBy: oldestFirst }),
    mailStopped: email
      ? await db().suppression.findUnique({
          where: { emailHash: keyedHash(email) },
          select: { reason: true, createdAt: true },
        })
      : null,
  }
}

export async function personalDataDownload(subject: Subject) {
  return new Response(`${JSON.stringify(await exportPersonalData(subject), null, 2)}\n`, {
    headers: {
      'Content-Type': 'application/json; charset=utf-8',
      'Content-Disposition': 'attachment; filename="personal-data.json"',
      'Cache-Control': 'no-store',
    },
  })
}
