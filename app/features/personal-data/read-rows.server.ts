// Reads the long lists of an export, a page at a time.
import { isOrderKind } from '~/features/billing/orders/order'
import {
  attributionFrom,
  hasAttribution,
  NO_ATTRIBUTION,
} from '~/features/leads/attribution/attribution'
import { contactOf, detailsOf, withDetails } from '~/features/leads/details'
import type { Actor } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import { oldestFirst } from '~/platform/db/paging.server'
import { leadFields, mailFields, siteFields } from './exported-fields.server'
import { isSentByOther, type Subject } from './subject.server'

/** Who asked for the export. Only staff get their notes, which they can read over first. */
export type Reader = 'self' | 'staff'

const NOBODY: Actor = { id: '', organizationId: null, role: null }

const parsed = (json: string | null) => JSON.parse(json ?? 'null') as unknown

async function* reportsAt(sites: { id: string }[]) {
  for (const site of sites) {
    const select = { id: true, createdAt: true }
    const rows = oldestFirst(100, ({ after, ...page }) =>
      db().report.findMany({ ...page, where: { siteId: site.id, ...after }, select }),
    )
    for await (const { id, createdAt } of rows) {
      const report = await db().report.findUnique({ where: { id } })
      if (report) yield { id, grade: report.grade, content: parsed(report.content), createdAt }
    }
  }
}

async function* findingsAt(siteId: string) {
  const omit = { siteId: true, expectedById: true, seen: true }
  for (let after = ''; ;) {
    const where = { siteId, id: { gt: after } }
    const rows = await db().findingRecord.findMany({
      where,
      omit,
      orderBy: { id: 'asc' },
      take: 100,
    })
    if (rows.length === 0) return
    for (const row of rows) {
      after = row.id
      yield { ...row, content: parsed(row.content) }
    }
  }
}

export async function* readSites({ sites, own }: Subject) {
  for (const filter of sites) {
    const rows = oldestFirst(10, ({ after, ...page }) =>
      db().site.findMany({ ...page, where: { AND: [filter, after] }, select: siteFields }),
    )
    for await (const { leadId, softwareList, ...site } of rows) {
      const siteId = site.id
      const isUnderRequest = await db().lead.count({ where: { id: leadId ?? '', ...own } })
      yield {
        ...site,
        software: softwareList && { ...softwareList, content: parsed(softwareList.content) },
        scans: oldestFirst(200, ({ after, ...page }) =>
          db().scanRecord.findMany({
            ...page,
            where: { siteId, ...after },
            omit: { siteId: true },
          }),
        ),
        findings: findingsAt(siteId),
        ...(isUnderRequest ? { reportsAreUnderRequest: leadId } : { reports: reportsAt([site]) }),
      }
    }
  }
}

export async function* readSummaries({ closingId = '' }: Subject) {
  const rows = oldestFirst(1, ({ after, ...page }) =>
    db().summary.findMany({ ...page, where: { organizationId: closingId, ...after } }),
  )
  for await (const { id, month, createdAt, content } of rows) {
    yield { id, month, createdAt, content: parsed(content) }
  }
}

export async function* readRequests(subject: Subject, reader: Reader) {
  const select = { ...leadFields(subject.user ?? NOBODY), userId: true }
  for (const filter of subject.leads) {
    const leads = oldestFirst(25, ({ after, ...page }) =>
      db().lead.findMany({ ...page, where: { AND: [filter, after] }, select }),
    )
    for await (const { events, sites, userId, ...lead } of leads) {
      const { id, kind, createdAt } = lead
      const attribution = isSentByOther({ userId }, subject)
        ? NO_ATTRIBUTION
        : attributionFrom((field) => lead[field])
      if (isOrderKind(kind) && (await db().lead.count({ where: { id, ...subject.named } }))) {
        // The order, and what staff noted of it, are its buyer's.
        yield {
          id,
          kind,
          createdAt,
          isSomeoneElsesOrder: true,
          ...contactOf(kind, detailsOf(lead)),
          ...(hasAttribution(attribution) && attribution),
        }
        continue
      }
      yield {
        ...Object.fromEntries(Object.entries(lead).filter(([name]) => !(name in withDetails))),
        ...attribution,
        details: detailsOf(lead),
        reports: sites.length > 0 ? reportsAt(sites) : [],
        history: reader === 'staff' ? events : events.filter(({ type }) => type !== 'note'),
      }
    }
  }
}

/** The answers are the contact's. That this person sent them, and by which link, is their own. */
export async function* readSentForOthers({ sentForOthers }: Subject) {
  const leads = oldestFirst(100, ({ after, ...page }) =>
    db().lead.findMany({ ...page, where: { AND: [sentForOthers, after] } }),
  )
  for await (const lead of leads) {
    yield { kind: lead.kind, createdAt: lead.createdAt, ...attributionFrom((field) => lead[field]) }
  }
}

export const readActions = ({ actions }: Subject) =>
  oldestFirst(1000, ({ after, ...page }) =>
    db().leadEvent.findMany({
      ...page,
      where: { AND: [actions, after] },
      select: { id: true, type: true, createdAt: true },
    }),
  )

export async function* readMail({ mail, emails }: Subject) {
  for (const filter of mail) {
    const rows = oldestFirst(200, ({ after, ...page }) =>
      db().mail.findMany({ ...page, where: { AND: [filter, after] }, select: mailFields }),
    )
    for await (const row of rows) {
      // An error can quote the recipient, who may be one of the firm's own people.
      const isTheirs = emails.includes(row.recipient)
      yield isTheirs ? row : { ...row, recipient: null, lastError: null }
    }
  }
}
