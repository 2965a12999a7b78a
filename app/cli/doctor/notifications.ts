import { existsSync } from 'node:fs'
import { migrationState } from '~/platform/db/migration-state.server'
import { databaseFile, withDatabase } from '~/platform/db/open-database.server'
import { ownerMailProblems, webhookProblem } from '~/platform/mail/backlog.server'
import { hasWebhook, ownerEmailsSetting } from '~/platform/mail/destinations.server'
import { plural } from '~/platform/text'
import { fail, note, ok, type Check } from './finding'

async function ownerMail() {
  const problems = await ownerMailProblems()
  if (problems.length === 0) return ok('No bounce or refusal is known')
  const each = problems.map(({ email, reason }) => `Mail to ${email} is not arriving. ${reason}`)
  return fail(
    `${each.join(' ')} Mend the mailbox and reactivate it in Postmark, or change ${ownerEmailsSetting()}. Then press Allow Mail and Send a Test, at /admin.`,
  )
}

async function webhook() {
  const problem = await webhookProblem()
  if (!problem) return ok(hasWebhook() ? 'No failure is known' : 'None is set')
  return fail(
    `${problem.reason} ${plural(problem.waiting, 'notification is', 'notifications are')} waiting. Check NOTIFY_WEBHOOK_URL and NOTIFY_WEBHOOK_SECRET, then send a test at /admin/outbox.`,
  )
}

/** Opening a database that is not there would create it, and an older one lacks columns. */
const onceMigrated = (run: Check['run']) => async () => {
  const isCurrent =
    existsSync(databaseFile()) &&
    (await withDatabase(databaseFile(), migrationState)).pending.length === 0
  return isCurrent ? run() : note('Not known until the next start.')
}

export const notificationChecks = (): Check[] => [
  { title: 'Mail to the owner', run: onceMigrated(ownerMail) },
  { title: 'Notification webhook', run: onceMigrated(webhook) },
]
