import { setImmediate } from 'node:timers/promises'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { oldestFirst } from '~/platform/db/paging.server'
import { log } from '~/platform/logging/log.server'
import type { Message } from '~/platform/mail/message'
import { queueMail } from '~/platform/mail/outbox.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { formatMonth, fromNow, HOUR, MINUTE } from '~/platform/time'
import { alertedMembers } from '../alerts/send-alert.server'
import { expectedNote } from '../findings/ledger'
import { SUMMARIES_PATH } from '../paths'
import { buildSummary } from './build-summary.server'
import { dueMonths, withCareHistory, type Customer } from './due-months.server'
import { monthOf } from './month'
import type { Summary } from './summary'
import { figuresLine, formatDuration } from './wording'

const PAGE = 25

/** Time for the scans that were under way at midnight to arrive. */
const GRACE = HOUR

function verdictOn({ total, sites }: Summary) {
  const unscanned = sites.filter(({ figures }) => figures.scans === 0).length
  const expected = expectedNote(total.expectedUrgent)
  return [
    total.urgent > 0 &&
      `${plural(total.urgent, 'urgent finding was', 'urgent findings were')} still open at the month’s end.`,
    expected && `Not fixed: ${expected}.`,
    total.urgent === 0 &&
      !expected &&
      total.scans > 0 &&
      'The scans left no urgent finding to act on.',
    unscanned > 0 && `${plural(unscanned, 'site was', 'sites were')} not scanned in this month.`,
    total.timeToFix && `The median time to a fix was ${formatDuration(total.timeToFix.median)}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** It names sites and counts. The weaknesses stay behind its link. */
function summaryMail(summary: Summary): Message {
  const title = `Your care summary for ${formatMonth(summary.month)}`
  return {
    kind: 'monthly-summary',
    subject: title,
    blocks: [
      verdictOn(summary),
      { facts: summary.sites.map(({ name, figures }) => [name, figuresLine(figures)]) },
      { button: 'Open the summary', url: absoluteUrl(`${SUMMARIES_PATH}/${summary.month}`) },
      'It lists each finding and how long each fix took. It stays in your account, ready to print for an auditor.',
    ],
  }
}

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
