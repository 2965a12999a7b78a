import type { Message } from '~/platform/mail/message'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import { mailRequestPaths, signInPath } from './paths'

const NOT_ASKED = 'If you did not ask for this, you can ignore this message.'

const accountMail = (kind: string, subject: string, blocks: Message['blocks']): Message => ({
  kind,
  isAccountMail: true,
  subject,
  blocks,
})

const linkMail =
  (kind: string, subject: string, text: string, button: string, lasts: string) => (url: string) =>
    accountMail(kind, subject, [
      text,
      { button, url },
      `The link works once and lasts ${lasts}. ${NOT_ASKED}`,
    ])

export const confirmMail = linkMail(
  'account-confirmation',
  'Confirm your email address',
  'One step is left before your account is ready.',
  'Confirm my email address',
  'a day',
)

export const signInMail = linkMail(
  'sign-in-link',
  'Your sign-in link',
  'Use this link to sign in without your password. Open it in the browser where you asked for it.',
  'Sign in',
  '10 minutes',
)

export const resetMail = linkMail(
  'password-reset',
  'Reset your password',
  'Choosing a new password signs you out on every other device.',
  'Choose a new password',
  'an hour',
)

export const newEmailMail = linkMail(
  'new-email-confirmation',
  'Confirm your new email address',
  'Your account moves to this address once you confirm it. To do so, sign in with your old address.',
  'Confirm my new address',
  'a day',
)

export const alreadyRegisteredMail = (returnTo?: string) =>
  accountMail('account-exists', 'You already have an account', [
    `Someone asked to register this address with ${settings().SITE_NAME}, but it already has an account. Nothing has changed.`,
    { button: 'Sign in', url: absoluteUrl(signInPath(returnTo)) },
    `If you have forgotten your password, you can reset it from that page. ${NOT_ASKED}`,
  ])

/** Notifies the account's email of a change, with what to do if someone else made it. */
const alert = (kind: string, subject: string, text: string) =>
  accountMail(kind, subject, [
    text,
    'If this was not you, reset your password now, which also ends every session.',
    { button: 'Reset my password', url: absoluteUrl(mailRequestPaths.reset) },
  ])

export const alerts = {
  passwordChanged: () =>
    alert('password-changed', 'Your password was changed', 'Your account has a new password.'),
  emailChangeAsked: () =>
    alert(
      'email-change-asked',
      'A change of email address was requested',
      'Your account will move to another address once that address is confirmed.',
    ),
  twoStepOn: () =>
    alert(
      'two-step-on',
      'Two-step verification is on',
      'Signing in now needs a code from the authenticator app that was just set up.',
    ),
  twoStepOff: () =>
    alert('two-step-off', 'Two-step verification is off', 'Signing in no longer needs a code.'),
  recoveryCodesReplaced: () =>
    alert(
      'recovery-codes-replaced',
      'Your recovery codes were replaced',
      'The earlier codes no longer work.',
    ),
  recoveryCodeUsed: () =>
    alert(
      'recovery-code-used',
      'A recovery code was used',
      'One of your recovery codes was just used to sign in. It will not work again.',
    ),
}

export const emailChangedMail = (newEmail: string) =>
  accountMail('email-changed', 'Your email address was changed', [
    `Your account now signs in as ${newEmail}. If this was not you, tell us at once.`,
    { button: 'Contact us', url: absoluteUrl('/contact') },
  ])
