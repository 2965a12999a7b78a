import { infoNotice, successNotice } from '~/platform/http/notice'
import { responseTime } from './response-time'

const TRIAL_REQUESTED =
  "Your free trial request has been submitted. You'll be redirected to the next steps."

export const notices = {
  auditReceived: successNotice(
    'Request received!',
    'Download the plugin below and follow the installation instructions to get started.',
  ),
  trialRequested: successNotice('Success!', TRIAL_REQUESTED),
  trialMailOnItsWay: successNotice(
    'Success!',
    `${TRIAL_REQUESTED} Your confirmation email is on its way.`,
  ),
  trialMailHeld: infoNotice(
    'Request saved',
    "We saved your information. We have had unusually many requests, so no confirmation email has gone out. We'll contact you shortly.",
  ),
  trialMailDelayed: infoNotice(
    'Email Delivery Issue',
    "We saved your information but couldn't send the confirmation email. We'll contact you shortly.",
  ),
  callRequested: successNotice(
    'Call requested',
    'We will contact you within 24-48 hours to agree on a time.',
  ),
}

export const messageSentNotice = (responseHours: number | null) =>
  successNotice('Message sent', `Thank you. We will reply within ${responseTime(responseHours)}.`)
