import { db } from '../db/client.server'
import type { MailStatus, Prisma } from '../db/generated/client'
import { lanes } from './lanes.server'

// By priority, which is in the index, where `channel` is not.
const isMail = { priority: { not: lanes.webhook.priority } }
const isWaitingEvent = { status: 'waiting', priority: lanes.webhook.priority } as const

export const countMail = (status: MailStatus) => db().mail.count({ where: { status, ...isMail } })

export const countWaitingEvents = () => db().mail.count({ where: isWaitingEvent })

/** In milliseconds; 0 when there is none. */
async function oldestAge(where: Prisma.MailWhereInput) {
  const { _min } = await db().mail.aggregate({ where, _min: { createdAt: true } })
  return _min.createdAt ? Date.now() - _min.createdAt.getTime() : 0
}

export const oldestWaitingMailAge = () => oldestAge({ status: 'waiting', ...isMail })

export const oldestWaitingEventAge = () => oldestAge(isWaitingEvent)
