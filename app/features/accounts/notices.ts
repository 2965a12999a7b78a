import { infoNotice, successNotice } from '~/platform/http/notice'

export const notices = {
  confirmed: successNotice('Email confirmed', 'Your account is ready, and you are signed in.'),
  signedOut: successNotice('Signed out', 'You are no longer signed in on this device.'),
  passwordChanged: successNotice('Password changed', 'You are signed out on every other device.'),
  othersSignedOut: successNotice('Other sessions ended', 'Only this device is still signed in.'),
  emailChangeAsked: successNotice(
    'Check your new inbox',
    'We sent a message to the new address. Nothing changes until you confirm it, within a day.',
  ),
  emailChangeHeld: infoNotice(
    'Confirmation link not sent yet',
    'We have had unusually many requests, so it waits for our staff. You can also ask again in an hour. Nothing changes until you confirm it.',
  ),
  emailChanged: successNotice(
    'Email address changed',
    'Use the new address to sign in from now on.',
  ),
  twoStepOn: successNotice(
    'Two-step verification is on',
    'You are signed out on every other device.',
  ),
  twoStepOff: successNotice('Two-step verification is off', 'Signing in no longer needs a code.'),
  deleted: successNotice('Account deleted', 'Your account and your personal data are gone.'),
  signInLapsed: infoNotice(
    'Please sign in again',
    'That sign-in is no longer open. One lasts 15 minutes, and works once.',
  ),
  setUpLapsed: infoNotice(
    'Please start again',
    'That set-up is no longer open. If you did not finish it, remove its entry from your app and start a new one.',
  ),
}
