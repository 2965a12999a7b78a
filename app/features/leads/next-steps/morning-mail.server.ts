import { transact, type Transaction } from '~/platform/db/client.server'
import type { Message } from '~/platform/mail/message'
import { OWNER, queueMail, rewriteUnsent } from '~/platform/mail/outbox.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { DAY, formatDate, fromNow, MINUTE } from '~/platform/time'
import { contactOf, detailsOf, withDetails, type DetailedLead } from '../details'
import { leadKinds } from '../kinds'
import { isDue, ownersTime } from './due.server'

export const MORNING_MAIL = 'owner-next-steps'
const FROM_HOUR = 7
const LISTED = 25

function lineOf(lead: DetailedLead, today: string): [string, string] {
  const { kind, name, company, email, nextStepOn } = lead
  const { phone } = contactOf(kind, detailsOf(lead))
  return [
    nextStepOn && nextStepOn < today ? `Since ${formatDate(nextStepOn)}` : 'Today',
    [name, company, leadKinds[kind].names.staff, phone, email].filter(Boolean).join(' · '),
  ]
}

function morningMail(leads: DetailedLead[], total: number, today: string): Message {
  const heading = `${plural(total, 'next step is', 'next steps are')} due`
  const unlisted = total - leads.length
  return {
    kind: MORNING_MAIL,
    subject: `${heading}: ${formatDate(today)}`,
    heading,
    blocks: [
      { facts: leads.map((lead) => lineOf(lead, today)) },
      ...(unlisted > 0 ? [`The back office has ${plural(unlisted, 'older one')} too.`] : []),
      { button: 'Open these leads', url: absoluteUrl('/admin?status=due') },
      'A lead is listed each morning until you change or clear its date, or mark it Won or Lost.',
    ],
  }
}

/** The outbox is the record, so that a restart sends no second one. */
async function wasQueuedOn(tx: Transaction, day: string) {
  const recent = await tx.mail.findMany({
    // The budget, which it never has, lets SQLite find these days in an index.
    where: { budget: null, createdAt: { gt: fromNow(-2 * DAY) }, kind: MORNING_MAIL },
    select: { createdAt: true },
  })
  return recent.some(({ createdAt }) => ownersTime(createdAt).day === day)
}

/** Today's come first, so that old ones cannot push them off the list. */
async function listDue(tx: Transaction, today: string) {
  const due = await tx.$queryRaw<{ id: string; total: bigint }[]>`
    SELECT id, count(*) OVER () AS total FROM leads l WHERE ${isDue()}
    ORDER BY next_step_on DESC, id LIMIT ${LISTED}`
  if (!due[0]) return null
  const leads = await tx.lead.findMany({
    where: { id: { in: due.map(({ id }) => id) } },
    orderBy: [{ nextStepOn: 'desc' }, { id: 'asc' }],
    include: withDetails,
  })
  return morningMail(leads, Number(due[0].total), today)
}

async function queueMorningMail(tx: Transaction, today: string) {
  const list = await listDue(tx, today)
  if (list && !(await wasQueuedOn(tx, today))) await queueMail(tx, list, { to: OWNER })
}

/** For an erasure: an unsent list may name the person, so it is written anew. */
export async function rewriteMorningMail(tx: Transaction) {
  await rewriteUnsent(tx, MORNING_MAIL, await listDue(tx, ownersTime().day))
}

/** It looks once a day, or a date that staff set for this afternoon would mail them at once. */
let lastDay = ''

export const morningMailJob: Job = {
  name: 'morning-mail',
  every: MINUTE,
  async run() {
    const { day, hour } = ownersTime()
    if (hour < FROM_HOUR || day === lastDay) return
    await transact((tx) => queueMorningMail(tx, day))
    lastDay = day
  },
}
