import { refundTasks } from '~/features/billing/reversal/tasks.server'
import { polarWarnings } from '~/features/billing/sync/billing-health.server'
import { feedRefusal } from '~/features/care/feed/feed-file.server'
import {
  countHeldByBudget,
  ownerMailProblems,
  webhookProblem,
} from '~/platform/mail/backlog.server'
import { hasWebhook, ownerEmails, ownerEmailsSetting } from '~/platform/mail/destinations.server'
import { dataPath } from '~/platform/storage/data-dir.server'

export async function loadWarnings() {
  const mailProblems = await ownerMailProblems()
  const webhook = await webhookProblem()
  return {
    mailProblems,
    emailsSetting: ownerEmailsSetting(),
    webhook,
    isAnyoneTold: mailProblems.length < ownerEmails().length || (hasWebhook() && !webhook),
    heldByBudget: await countHeldByBudget(),
    feedRefusal: feedRefusal(dataPath()),
    polar: polarWarnings(),
    refunds: await refundTasks(),
  }
}

export type Warnings = Awaited<ReturnType<typeof loadWarnings>>
