import assert from 'node:assert/strict'
import { tellAsPostmark } from '../../dev/harness/admin'
import { createClient } from '../../dev/harness/client'
import { outboxDrained } from '../../dev/harness/mail'
import type { Site } from '../../dev/harness/site'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { bounceOf } from '../../dev/stand-ins/postmark-events'
import { mailWith, post, requestAudit, signUp } from './steps'

/** A lead whose confirmation bounced. Returns its email. */
export async function addSuppressedEmail(site: Site) {
  const email = 'bounced@example.com'
  await requestAudit(createClient(site), email)
  await outboxDrained(site)
  const bounce = bounceOf(await mailWith(site, email, '/downloads/'))
  assert.equal((await tellAsPostmark(site, bounce)).status, 200)
  return email
}

/** Takes Postmark down for good, so this comes after every step that reads a mail. */
export async function addWaitingMail(site: Site) {
  const [visitor, user] = ['waiting-audit@example.com', 'waiting-link@example.com']
  await signUp(site, user)
  await outboxDrained(site)
  site.postmark.fault = 'error'
  await requestAudit(createClient(site), visitor, { opted_in: 'on' })
  await post(createClient(site), '/auth/link', { email: user })
  return [
    { to: visitor, linksTo: '/downloads/' },
    { to: visitor, linksTo: '/opt-out/' },
    { to: OWNER_EMAIL, linksTo: '/admin/leads/' },
    { to: user, linksTo: '/auth/continue' },
  ]
}
