import { transact } from '~/platform/db/client.server'
import { infoNotice, nothingChanged, type Notice } from '~/platform/http/notice'
import { ownerEmails, withWebhook } from '~/platform/mail/destinations.server'
import { lanes, resume } from '~/platform/mail/lanes.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { liftSuppression } from '~/platform/mail/suppression.server'
import { plural } from '~/platform/text'
import { replaceMail } from '../send-again/send-again.server'
import { applyChange, changeMail } from './changes.server'
import { newestPosition, positionsIn, positionsOf } from './positions.server'
import { notSent, sendNow } from './send-now.server'

async function tryAllNow(): Promise<Notice> {
  const waiting = await positionsIn({ status: 'waiting' }, await newestPosition())
  const count = await applyChange('hurry', waiting)
  resume(lanes.webhook)
  const text = 'Reload this page to see what is left.'
  return infoNotice(`${plural(count, 'message')} due now`, text)
}

async function retryMail(id: string) {
  await applyChange('retry', await positionsOf([id]))
  return sendNow(id)
}

const testMessage = {
  kind: 'owner-test',
  subject: 'A test of your notifications',
  heading: 'Notifications reach you here',
  blocks: ['Staff sent this from the back office. Its inbox has any leads that you missed.'],
}

/** `to` is the webhook or one of the owner's emails. */
async function sendTest(to: string) {
  const isListed = withWebhook(ownerEmails()).includes(to)
  if (!isListed) return notSent('That address no longer gets notifications.')
  // Once Postmark accepts the test, the warning about an email has no ground left.
  await liftSuppression(to)
  return sendNow(await transact((tx) => queueMail(tx, testMessage, { to, isNotification: true })))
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
