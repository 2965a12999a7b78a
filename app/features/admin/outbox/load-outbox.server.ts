import { db } from '~/platform/db/client.server'
import { searchParam } from '~/platform/http/request-context.server'
import { canSendMail } from '~/platform/mail/postmark.server'
import { settings } from '~/platform/settings/settings.server'
import { COUNT_LIMIT } from '../components/chips'
import { withQuery } from '../paths'
import { choiceParam } from '../query.server'
import { mailLog } from './mail-log.server'

const PAGE_SIZE = 50

const views = ['waiting', 'failed', 'held'] as const

export const readView = (request: Request) => choiceParam(request, 'status', views) ?? 'waiting'

export const outboxPath = (status: string, older?: string) =>
  withQuery('/admin/outbox', { status, older })

/** While a setting is missing no delivery is attempted, so the mail has no `lastError`. */
export function missingMailSetting(recipient: string | null) {
  if (!canSendMail()) return 'POSTMARK_SERVER_TOKEN is not set'
  return recipient || settings().CONTACT_EMAIL ? null : 'CONTACT_EMAIL is not set'
}

export async function loadOutbox(request: Request) {
  const status = readView(request)
  const past = searchParam(request, 'older')
  const found = await mailLog({ status, ...(past && { id: { lt: past } }) }, PAGE_SIZE + 1)
  const mail = found.slice(0, PAGE_SIZE).map((one) => ({
    ...one,
    reason: (status === 'waiting' && missingMailSetting(one.recipient)) || one.reason,
  }))
  const chips = views.map(async (view) => ({
    view,
    href: outboxPath(view),
    count: await db().mail.count({ where: { status: view }, take: COUNT_LIMIT }),
  }))
  return {
    status,
    mail,
    views: await Promise.all(chips),
    newest: past ? outboxPath(status) : null,
    older: found.length > PAGE_SIZE ? outboxPath(status, mail.at(-1)?.id) : null,
  }
}

export type Outbox = Awaited<ReturnType<typeof loadOutbox>>
