import { countRows } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { searchParam } from '~/platform/http/request-context.server'
import { countHeldByBudget } from '~/platform/mail/backlog.server'
import { ownerEmails, withWebhook } from '~/platform/mail/destinations.server'
import { COUNT_LIMIT } from '../components/list-controls'
import { outboxPath, type MailView } from '../paths'
import { choiceParam } from '../query.server'
import { mailLog } from './mail-log.server'
import { newestIds, newestPosition } from './positions.server'

const PAGE_SIZE = 50

const statuses = ['waiting', 'failed', 'held'] as const

export function readView(request: Request): MailView {
  const status = choiceParam(request, 'status', statuses) ?? 'waiting'
  if (status !== 'held') return { status }
  return { status, reason: choiceParam(request, 'reason', ['budget'] as const) }
}

const countUpToLimit = (status: MailView['status']) =>
  countRows(Prisma.sql`SELECT 1 FROM outbox WHERE status = ${status} LIMIT ${COUNT_LIMIT}`)

export async function loadOutbox(request: Request) {
  const view = readView(request)
  const past = searchParam(request, 'older')
  const through = await newestPosition()
  const found = await newestIds(view, PAGE_SIZE + 1, past)
  const ids = found.slice(0, PAGE_SIZE)
  const chips = statuses.map(async (status) => ({ status, count: await countUpToLimit(status) }))
  return {
    view,
    mail: await mailLog({ id: { in: ids } }, PAGE_SIZE),
    through,
    lists: await Promise.all(chips),
    heldByBudget: await countHeldByBudget(),
    destinations: withWebhook(ownerEmails()),
    newest: past ? outboxPath(view) : null,
    older: found.length > PAGE_SIZE ? outboxPath(view, ids.at(-1)) : null,
  }
}

export type Outbox = Awaited<ReturnType<typeof loadOutbox>>
