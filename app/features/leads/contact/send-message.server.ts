import { currentUser, requireUser } from '~/features/accounts/session.server'
import { sitesOf, type Actor } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import type { Answers } from '~/platform/forms/definition'
import { FormError } from '~/platform/forms/form-error'
import type { Sender } from '~/platform/forms/handle-form.server'
import { keepFormIfSignedOut } from '~/platform/forms/keep-form.server'
import { fromNow, HOUR } from '~/platform/time'
import { recordLead } from '../record-lead.server'
import { USUAL_RESPONSE_HOURS } from '../response-time'
import { contactForm, NO_SITE } from './contact-form'
import { customerOf } from './customer.server'

async function chosenSite(user: Actor | null, id: string | null) {
  if (!user || !id || id === NO_SITE) return null
  const site = await db().site.findFirst({ where: { id, ...sitesOf(user) } })
  if (site) return { siteId: site.id, siteUrl: site.url }
  throw new FormError({
    fields: { site: 'That is not one of your sites. Choose another, or no particular site' },
  })
}

/** Stores the message, and returns the response time that its sender is owed, if not the usual. */
export async function sendMessage(
  request: Request,
  { site: siteId, urgent, ...typed }: Answers<typeof contactForm>,
  sender: Sender,
) {
  const wasAsked = siteId !== null || urgent
  // Taken as a visitor's, a customer's form would lose its site, its urgency and its clock.
  const user = await (wasAsked
    ? keepFormIfSignedOut(
        request,
        requireUser(request),
        contactForm,

        'send',
      )
    : currentUser(request))
  const answers = {
    ...typed,
    ...(await chosenSite(user, siteId)),
    ...(wasAsked && { isUrgent: urgent }),
  }
  const customer = await customerOf(user)
  if (!customer) {
    await recordLead({ kind: 'enquiry', sender, answers, details: answers })
    return null
  }

  const { id: customerId, planTitle, responseHours } = customer
  const replyDueAt = fromNow((responseHours ?? USUAL_RESPONSE_HOURS) * HOUR)
  await recordLead({
    kind: 'enquiry',
    customerId,
    // They are no bot, whatever their browser has put in the honeypot.
    sender: { ...sender, flagged: false },
    answers: { ...answers, planTitle },
    details: { ...answers, planTitle, responseHours, replyDueAt },
  })
  return responseHours
}
