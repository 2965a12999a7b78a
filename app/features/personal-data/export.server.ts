import { detailsOf, withDetails } from '~/features/leads/details'
import { db } from '~/platform/db/client.server'
import { findSuppression } from '~/platform/mail/bounces/suppression.server'
import {
  accountFields,
  leadFields,
  mailFields,
  oldestFirst,
  type StandaloneModel,
} from './exported-fields.server'
import { resolveSubject, type Subject } from './subject.server'

async function standaloneRows(email: string | null): Promise<Record<StandaloneModel, unknown>> {
  return { Suppression: email ? await findSuppression(email) : null }
}

/**
 * Everything held about a subject, ready for `JSON.stringify`: no mail body, hash, seed or link.
 * Staff's notes come only with an export by email, which staff make and can read over first.
 */
export async function exportPersonalData(subject: Subject) {
  const scope = await resolveSubject(db(), subject)
  const { email, userId } = scope
  const leads = await db().lead.findMany({
    where: scope.leads,
    orderBy: oldestFirst,
    select: leadFields,
  })
  const { Suppression: mailStopped, ...otherTables } = await standaloneRows(email)

  return {
    exportedAt: new Date(),
    email,
    account: userId
      ? await db().user.findUnique({ where: { id: userId }, select: accountFields })
      : null,
    requests: leads.map(({ events, ...lead }) => ({
      ...Object.fromEntries(Object.entries(lead).filter(([name]) => !(name in withDetails))),
      details: detailsOf(lead),
      reports: lead.reports.map((report) => ({
        ...report,
        content: JSON.parse(report.content) as unknown,
      })),
      ...('email' in subject && { history: events }),
    })),
    mail: await db().mail.findMany({ where: scope.mail, select: mailFields, orderBy: oldestFirst }),
    mailStopped,
    ...otherTables,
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
