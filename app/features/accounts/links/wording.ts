import type { MailType } from '../paths'

type Wording = { title: string; lede: string; button: string; sent: string; lasts: string }

export const wording: Record<MailType, Wording> = {
  confirm: {
    title: 'Resend the confirmation email',
    lede: 'Enter the address that you registered, and we will send a new link.',
    button: 'Resend Email',
    sent: 'If you registered this address, a message with the next step is on its way.',
    lasts: 'a day',
  },
  link: {
    title: 'Sign in by email',
    lede: 'We send you a link that signs you in, with no password to remember.',
    button: 'Send Sign-In Link',
    sent: 'If this address has an account, a sign-in link is on its way.',
    lasts: '10 minutes',
  },
  reset: {
    title: 'Reset your password',
    lede: 'We send you a link with which to choose a new one.',
    button: 'Send Reset Link',
    sent: 'If this address has an account, a link to reset its password is on its way.',
    lasts: 'an hour',
  },
}

export const EXPIRED_LINK_TITLE = 'This link no longer works'
