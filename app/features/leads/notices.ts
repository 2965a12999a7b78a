import type { Notice } from '~/platform/http/notice'

export const notices = {
  auditReceived: {
    tone: 'success',
    title: 'Request received!',
    text: 'Download the plugin below and follow the installation instructions to get started.',
  },
  trialRequested: {
    tone: 'success',
    title: 'Success!',
    text: "Your free trial request has been submitted. You'll be redirected to the next steps.",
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
  enquirySent: {
    tone: 'success',
    title: 'Message sent',
    text: 'Thank you. We will reply within 24-48 hours.',
  },
} satisfies Record<string, Notice>
