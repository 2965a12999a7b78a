import { NO_EMAIL } from '~/features/leads/kinds/phone'
import { repeatedLeadId } from '~/features/leads/record-lead.server'
import { peopleOfNewLead } from '~/features/organizations/claim.server'
import { transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { keyedHash } from '~/platform/security/crypto.server'
import type { PhoneLead } from './forms'

/**
 * Returns the lead's id. Unlike `recordLead` it mails nobody and takes nothing from the browser,
 * whose session and cookies are the staff member's. `actor` is their email.
 */
export function addPhoneLead(actor: string, answers: PhoneLead) {
  const { note, nextStepOn, ...contact } = answers
  if (!contact.phone && !contact.email) {
    throw new FormError({ fields: { phone: 'Enter a phone number or an email address' } })
  }
  const email = contact.email ?? NO_EMAIL
  const fingerprint = keyedHash(JSON.stringify(['phone', answers, actor]))
  const lead = { kind: 'phone', email, fingerprint } as const
  const events = [
    { actor, type: 'taken-by-phone' },
    ...(note ? [{ actor, type: 'note', text: note }] : []),
    ...(nextStepOn ? [{ actor, type: 'next-step', text: nextStepOn }] : []),
  ]
  return transact(async (tx) => {
    const repeatId = repeatedLeadId(tx, { ...lead, userId: null })
    if (repeatId) return repeatId
    const { id } = await tx.lead.create({
      data: {
        ...lead,
        ...(await peopleOfNewLead(tx, null, email)),
        name: contact.name,
        company: contact.company,
        website: contact.websiteUrl,
        nextStepOn,
        // With no date, only New keeps it from being forgotten.
        staffStatus: nextStepOn ? 'contacted' : 'new',
        phoneCall: { create: { ...contact, email } },
        events: { create: events },
      },
    })
    return id
  })
}
