import { setImmediate } from 'node:timers/promises'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { oldestFirst } from '~/platform/db/paging.server'
import { log } from '~/platform/logging/log.server'
import { queueMail } from '~/platform/mail/outbox.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { fromNow, HOUR, MINUTE } from '~/platform/time'
import { alertedMembers } from '../alerts/recipients.server'
import { buildSummary } from './build-summary.server'
import { dueMonths, withCareHistory, type Customer } from './due-months.server'
import { summaryMail } from './mail.server'
import { monthOf } from './month'
import type { Summary } from './summary'

const PAGE = 25

/** Time for the scans that were under way at midnight to arrive. */
const GRACE = HOUR

/** With its mail, so that a crash neither loses nor repeats that. */
async function keep(tx: Transaction, organizationId: string, summary: Summary) {
  const { month } = summary
  const stillDue = { id: organizationId, summaries: { none: { month, broughtFrom: '' } } }
  if (!(await tx.organization.count({ where: stillDue }))) return
  const data = { organizationId, month, content: JSON.stringify(summary) }
  await tx.summary.create({ data, select: { id: true } })
  const message = summaryMail(summary)
  for (const { email } of await alertedMembers(tx, organizationId)) {
    await queueMail(tx, message, { to: email })
  }
}

/** Oldest first, since the next run starts after the last that was kept. */
async function summarize(customer: Customer, openMonth: string) {
  for (const due of await dueMonths(customer)) {
    if (due.month >= openMonth) return
    const summary = await buildSummary(customer, due)
    await transact((tx) => keep(tx, customer.id, summary))
  }
}

/** Every month before this one has been seen to by this process. */
let settledBefore = ''

async function summarizeAll(stopping: AbortSignal) {
  const openMonth = monthOf(fromNow(-GRACE))
  if (openMonth === settledBefore) return
  const customers = oldestFirst(PAGE, ({ after, ...page }) =>
    db().organization.findMany({
      ...page,
      where: { subscriptions: { some: {} }, ...after },
      select: withCareHistory,
    }),
  )
  const failures: unknown[] = []
  let count = 0
  for await (const customer of customers) {
    if (stopping.aborted) return
    count++
    await summarize(customer, openMonth).catch((error: unknown) => failures.push(error))
    await setImmediate()
  }
  if (failures.length > 0) throw failures[0]
  settledBefore = openMonth
  if (count > 0) log().info({ count }, 'Summaries are up to date')
}

/** Keeps and mails a summary of each finished month. One organization's failure stops no other. */
export const summariesJob: Job = {
  name: 'summaries',
  every: 10 * MINUTE,
  needsRightDate: true,
  run: summarizeAll,
}
