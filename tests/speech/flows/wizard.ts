import { expect } from 'vitest'
import { newEmail } from '../../../dev/harness/mail'
import { correct, expectOnce, hearFields, hearRejection } from '../../support/speech/expectations'
import { textOf } from '../../support/speech/listener'
import { EMAIL } from './fields'

const BUSINESS = { name: 'Business name', error: 'Business name is required' }
const CONTACT = { name: 'Contact name', error: 'Contact name is required' }
const DETAILS = [
  BUSINESS,
  CONTACT,
  EMAIL,
  { name: 'Phone (optional)', isOptional: true },
  { name: 'Number of websites', hint: 'The Sentinel plan includes up to 5 websites' },
]
const TERMS = {
  name: 'I accept the terms and conditions',
  role: 'check box',
  error: 'You must accept the terms and conditions',
}

export async function wizard({ open, site }) {
  const email = newEmail()
  const listener = await open('/start-now', 'Choose Your Protection Plan heading level 1')
  expect(await listener.tabTo('radio button')).toMatch(/Guardian.* selected radio button/)
  // Orca's own key for the next radio button. It keeps the arrows for reading.
  await listener.press('r', 'Sentinel')
  expect(textOf(await listener.press('space', 'selected'))).not.toContain('not selected')
  await listener.tabTo('Continue push button')

  const details = await listener.press('Return', 'Tell us whom to contact')
  expectOnce(details, 'Your Business Details heading level 1')
  await hearFields(listener, DETAILS)
  await correct(listener, await hearRejection(listener, 'There is a problem', DETAILS), [
    [BUSINESS, 'Example Health'],
    [CONTACT, 'Pat Doe'],
    [EMAIL, email],
  ])

  expectOnce(await listener.press('Return', 'Check your order'), 'Almost There! heading level 1')
  await hearFields(listener, [TERMS])
  await listener.tabTo('Confirm Subscription push button')
  await correct(listener, await hearRejection(listener, 'There is a problem', [TERMS]), [
    [TERMS, ''],
  ])
  expect(textOf(await listener.press('space', 'checked'))).not.toContain('not checked')
  await listener.tabTo('Confirm Subscription push button')

  const result = await listener.press('Return', 'heading level 1')
  expectOnce(result, 'Subscription complete!', "You're all set with the Sentinel plan")
  expect(await site.sql('SELECT id FROM plan_requests WHERE email = ?', email)).toHaveLength(1)
}
