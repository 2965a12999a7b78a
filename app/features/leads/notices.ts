import type { Notice } from '~/platform/http/notice'
import { responseTime } from './response-time'

const TRIAL_REQUESTED =
  "Your free trial request has been submitted. You'll be redirected to the next steps."

export const notices = {
  auditReceived: {
    tone: 'success',
    title: 'Request received!',
    text: 'Download the plugin below and follow the installation instructions to get started.',
  },
  trialRequested: { tone: 'success', title: 'Success!', text: TRIAL_REQUESTED },
  trialMailOnItsWay: {
    tone: 'success',
    title: 'Success!',
    text: `${TRIAL_REQUESTED} Your confirmation email is on its way.`,
  },
  trialMailHeld: {
    tone: 'info',
    title: 'Request saved',
    text: "We saved your information. We have had unusually many requests, so no confirmation email has gone out. We'll contact you shortly.",
  },
  trialMailDelayed: {
    tone: 'info',
    title: 'Email Delivery Issue',
    text: "We saved your information but couldn't send the confirmation email. We'll contact you shortly.",
  },
  callRequested: {
    tone: 'success',
    title: 'Call requested',
    text: 'We will contact you within 24-48 hours to agree on a time.',
  },
} satisfies Record<string, Notice>

export const messageSentNotice = (responseHours: number | null): Notice => ({
  tone: 'success',
  title: 'Message sent',
  text: `Thank you. We will reply within ${responseTime(responseHours)}.`,
})
