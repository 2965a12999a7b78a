import { defineForm } from '~/platform/forms/definition'
import { emailField } from '~/platform/forms/fields'
import { infoNotice, successNotice } from '~/platform/http/notice'

/** An expired link still identifies its report. An unknown one needs the requester's email. */
export const renewForm = defineForm({ id: 'renew', fields: {} })
export const findForm = defineForm({ id: 'find', fields: { email: emailField } })

export const linkRenewed = successNotice(
  'Check your email',
  'We sent a new link to the address that asked for this audit.',
)

export const linkRequested = successNotice(
  'Check your email',
  'If we hold a report for that address, a link to the newest one is on its way.',
)

export const linkHeld = infoNotice(
  'Request saved',
  'A new link may have to wait for our staff. If you have an account, your reports are in it.',
)
