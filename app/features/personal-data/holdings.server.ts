// Each kind of data that is held about a person. The preview counts this list, the export reads it
// and an erasure removes it, so nothing can be erased that the export leaves out.
import { setImmediate } from 'node:timers/promises'
import { db, transact } from '~/platform/db/client.server'
import { inSlices } from '~/platform/db/slices.server'
import { purgeOwnerlessSites } from '~/platform/retention/ownerless-sites.server'
import {
  deleteOwnLeads,
  ERASED,
  eraseFromOthersLeads,
  ROWS_PER_SLICE as limit,
  unlinkLeadsSentForOthers,
} from './erase/erase-leads.server'
import {
  readActions,
  readMail,
  readRequests,
  readSentForOthers,
  readSites,
  type Reader,
} from './read-rows.server'
import type { Subject } from './subject.server'

type Holding = {
  count: (subject: Subject) => Promise<number>
  /** Its sections of the export. */
  read: (subject: Subject, reader: Reader) => object | Promise<object>
  /** Returns how many rows went. It can be run again after an interruption. */
  erase: (subject: Subject) => Promise<number>
}

/** Lets other requests in between the queries. */
async function sum<Item>(items: Item[], count: (item: Item) => Promise<number>) {
  let total = 0
  for (const item of items) {
    await setImmediate()
    total += await count(item)
  }
  return total
}

const times = { createdAt: true, expiresAt: true }

/** In the order of erasure: mail and sites are found through the leads, so they go first. */
const holdings = {
  mail: {
    count: ({ mail }) => sum(mail, (where) => db().mail.count({ where })),
    read: (subject) => ({ mail: readMail(subject) }),
    erase: ({ mail }) =>
      sum(mail, (where) =>
        inSlices(async (tx) => {
          // Prisma joins the leads for a read, but tests every row of the outbox for a delete.
          const rows = await tx.mail.findMany({ where, select: { id: true }, take: limit })
          return tx.mail.deleteMany({ where: { id: { in: rows.map(({ id }) => id) } } })
        }),
      ),
  },
  sites: {
    count: ({ sites }) => sum(sites, (where) => db().site.count({ where })),
    read: (subject) => ({ sites: readSites(subject) }),
    async erase({ sites }) {
      const data = { leadId: null, organizationId: null }
      const count = await sum(sites, (where) =>
        inSlices((tx) => tx.site.updateMany({ where, data, limit })),
      )
      await purgeOwnerlessSites()
      return count
    },
  },
  actions: {
    count: ({ actions }) => db().leadEvent.count({ where: actions }),
    read: (subject) => ({ actions: readActions(subject) }),
    erase: ({ actions: where }) =>
      inSlices((tx) => tx.leadEvent.updateMany({ where, data: { actor: ERASED }, limit })),
  },
  leads: {
    count: ({ own }) => db().lead.count({ where: own }),
    read: (subject, reader) => ({ requests: readRequests(subject, reader) }),
    erase: deleteOwnLeads,
  },
  contacts: {
    count: ({ named }) => db().lead.count({ where: named }),
    // They are among the requests, in order of time.
    read: () => ({}),
    erase: eraseFromOthersLeads,
  },
  sentForOthers: {
    count: ({ sentForOthers }) => db().lead.count({ where: sentForOthers }),
    read: (subject) => ({ sentForOthers: readSentForOthers(subject) }),
    erase: unlinkLeadsSentForOthers,
  },
  invitations: {
    count: ({ invitations }) => db().invitation.count({ where: invitations }),
    read: async ({ invitations: where }) => ({
      invitations: await db().invitation.findMany({ where, select: times }),
    }),
    erase: async ({ invitations: where }) =>
      (await transact((tx) => tx.invitation.deleteMany({ where }))).count,
  },
  emailChanges: {
    count: ({ emailChanges }) => db().token.count({ where: emailChanges }),
    async read({ emailChanges: where }) {
      const links = await db().token.findMany({ where, select: { data: true, ...times } })
      return { emailChanges: links.map(({ data, ...rest }) => ({ newEmail: data, ...rest })) }
    },
    erase: async ({ emailChanges: where }) =>
      (await transact((tx) => tx.token.deleteMany({ where }))).count,
  },
} satisfies Record<string, Holding>

export type Counts = Record<keyof typeof holdings, number>

async function tally(run: (holding: Holding) => Promise<number>) {
  const counts: Record<string, number> = {}
  for (const [name, holding] of Object.entries(holdings)) {
    await setImmediate()
    counts[name] = await run(holding)
  }
  return counts as Counts
}

export const countHoldings = (subject: Subject) => tally(({ count }) => count(subject))

export const eraseHoldings = (subject: Subject) => tally(({ erase }) => erase(subject))

export async function readHoldings(subject: Subject, reader: Reader) {
  const sections = {}
  // Backward, so that the long list of mail ends the file.
  for (const { read } of Object.values<Holding>(holdings).reverse()) {
    Object.assign(sections, await read(subject, reader))
  }
  return sections
}
