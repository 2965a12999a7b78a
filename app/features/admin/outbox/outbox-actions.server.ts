import { infoNotice, nothingChanged, type Notice } from '~/platform/http/notice'
import { resumeWebhook } from '~/platform/mail/webhook/send-event.server'
import { plural } from '~/platform/text'
import { replaceMail } from '../send-again/send-again.server'
import { applyChange, changeMail } from './changes.server'
import { newestPosition, positionsIn, positionsOf } from './positions.server'
import { retryMail, sendTest } from './send-now.server'

async function tryAllNow(): Promise<Notice> {
  const waiting = await positionsIn({ status: 'waiting' }, await newestPosition())
  const count = await applyChange('hurry', waiting)
  resumeWebhook()
  const text = 'Reload this page to see what is left.'
  return infoNotice(`${plural(count, 'message')} due now`, text)
}

/** Handles a button on the outbox page, which is known by its name. */
export async function applyOutboxAction(fields: FormData, actor: string): Promise<Notice> {
  const values = (name: string) => fields.getAll(name).map(String)
  for (const change of ['release', 'dismiss'] as const) {
    if (fields.has(change)) return changeMail(change, await positionsOf(values(change)))
    if (fields.get('ticked') !== change) continue
    if (!fields.has('mail[]')) return nothingChanged(`Tick the mail to ${change} first.`)
    return changeMail(change, await positionsOf(values('mail[]')))
  }
  if (fields.has('again')) return replaceMail(String(fields.get('again')), actor)
  if (fields.has('test')) return sendTest(String(fields.get('test')))
  return fields.has('all') ? tryAllNow() : retryMail(String(fields.get('id')))
}
