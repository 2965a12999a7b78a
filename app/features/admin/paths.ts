import { withQuery } from '~/platform/http/urls'

export const leadPath = (id: string) => `/admin/leads/${encodeURIComponent(id)}`

export const PHONE_LEAD_PATH = '/admin/phone-lead'

export const CUSTOMERS_PATH = '/admin/customers'

export const customerPath = (id: string) => `${CUSTOMERS_PATH}/${encodeURIComponent(id)}`

export const PRIVACY_PATH = '/admin/personal-data'

export const MENTION_PATH = `${PRIVACY_PATH}/mention`

export const callerExportPath = (caller: string) => withQuery(`${PRIVACY_PATH}/export`, { caller })

export const privacyPath = (email: string, page: 'review' | 'export' | 'change' = 'review') =>
  withQuery(`${PRIVACY_PATH}/${page}`, { email })

/** One of the outbox's lists. `reason` narrows the held one. */
export type MailView = { status: 'waiting' | 'failed' | 'held'; reason?: 'budget' }

export const outboxPath = (view: MailView, older?: string) =>
  withQuery('/admin/outbox', { ...view, older })

export type MailChange = 'release' | 'retry' | 'dismiss'

/** The page that asks before a change to a whole list, as far as the position `through`. */
export const changeAllPath = (change: MailChange, status: MailView['status'], through: number) =>
  withQuery('/admin/outbox/all', { change, status, through: String(through) })
