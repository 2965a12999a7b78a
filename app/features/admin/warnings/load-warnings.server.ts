import { ownerMailProblems } from '~/platform/mail/bounces/owner.server'
import { countHeldByBudget } from '~/platform/mail/held-count.server'
import {
  hasWebhook,
  ownerEmails,
  ownerEmailsSetting,
} from '~/platform/mail/owner/destinations.server'
import { webhookProblem } from '~/platform/mail/webhook/problem.server'

export async function loadWarnings() {
  const mailProblems = await ownerMailProblems()
  const webhook = await webhookProblem()
  return {
    mailProblems,
    emailsSetting: ownerEmailsSetting(),
    webhook,
    isAnyoneTold: mailProblems.length < ownerEmails().length || (hasWebhook() && !webhook),
    heldByBudget: await countHeldByBudget(),
  }
}

export type Warnings = Awaited<ReturnType<typeof loadWarnings>>
