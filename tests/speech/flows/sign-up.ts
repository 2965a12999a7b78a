import { expect } from 'vitest'
import { PASSWORD, totpCode } from '../../../dev/harness/accounts'
import { linkIn, newEmail, waitForMail } from '../../../dev/harness/mail'
import { correct, expectOnce, hearFields, hearRejection } from '../../support/speech/expectations'
import { textOf } from '../../support/speech/listener'
import { EMAIL } from './fields'

const NEW_PASSWORD = {
  name: 'Password',
  role: 'password text',
  hint: '15 characters or more',
  error: 'Please choose a password',
}
const CODE = { name: 'Code', error: 'That code is wrong' }

async function createAccount(listener, { site, js }, email) {
  await hearFields(listener, [EMAIL, NEW_PASSWORD])
  const first = await hearRejection(listener, 'There is a problem', [EMAIL, NEW_PASSWORD])
  await correct(listener, first, [
    [EMAIL, email],
    [NEW_PASSWORD, PASSWORD],
  ])
  if (js) {
    await listener.tabTo('Show new password push button')
    expectOnce(await listener.press('Return', 'shown'), 'Password shown')
  }
  await listener.tabTo('Create Account push button')
  await listener.press('Return', 'Check your email heading level 1')

  const link = linkIn(await waitForMail(site, email, '/auth/confirm'), '/auth/confirm')
  await listener.visit(link, 'Confirm your email heading level 1')
  await listener.tabTo('Confirm Email push button')
  expectOnce(await listener.press('Return', 'heading level 1'), 'Email confirmed')
}

/** Takes the key from what Orca reads out, as someone who cannot scan the QR code must. */
async function setUpTwoStep(listener, site) {
  await listener.visit(`${site.url}/account/two-step`, 'Two-step verification heading level 1')
  await hearFields(listener, [{ name: 'Current password', role: 'password text' }])
  await listener.type(PASSWORD)
  const setUp = await listener.press('Return', 'type this key into the app')
  expectOnce(setUp, 'Set up your app heading level 1', 'QR code that holds the set-up key')
  const key = textOf(setUp)
    .match(/(?:[A-Z2-7]{4} ?){8}/)[0]
    .replaceAll(' ', '')

  await hearFields(listener, [{ ...CODE, hint: 'The 6 digits from the app' }])
  await listener.type(totpCode(key))
  const codes = await listener.press('Return', 'Save your recovery codes heading level 1')
  expectOnce(codes, 'Save your recovery codes heading level 1')
  await listener.tabTo('I Have Saved Them push button')
  await listener.press('Return', 'Your account heading level 1')
  return key
}

export async function signUp({ open, site, js }) {
  const email = newEmail()
  const listener = await open('/auth/sign-up', 'Create an account heading level 1')
  await createAccount(listener, { site, js }, email)
  const key = await setUpTwoStep(listener, site)
  await listener.tabTo('Sign Out push button')
  expectOnce(await listener.press('Return', 'heading level 1'), 'Signed out')

  await listener.visit(`${site.url}/auth`, 'Sign in heading level 1')
  await hearFields(listener, [EMAIL])
  await listener.type(email)
  await hearFields(listener, [{ name: 'Password', role: 'password text' }])
  await listener.type(PASSWORD)
  const secondStep = await listener.press('Return', 'Two-step verification heading level 1')
  expectOnce(secondStep, 'Two-step verification heading level 1')
  const code = { ...CODE, hint: 'or one of your recovery codes' }
  await hearFields(listener, [code])
  await listener.type('12345')
  await correct(listener, await hearRejection(listener, 'There is a problem', [code]), [[code, '']])
  await listener.press('ctrl+a', '')
  await listener.type(totpCode(key))
  await listener.press('Return', 'Your account heading level 1')
  expect(
    await site.sql('SELECT id FROM users WHERE email = ? AND totp_enabled_at IS NOT NULL', email),
  ).toHaveLength(1)
}
