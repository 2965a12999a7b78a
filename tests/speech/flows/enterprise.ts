import { expect } from 'vitest'
import { createUser } from '../../../dev/harness/accounts'
import {
  correct,
  dialogTitle,
  expectOnce,
  expectTitle,
  hearFields,
  hearRejection,
} from '../../support/speech/expectations'
import { EMAIL, NAME, WEBSITE } from './fields'

const FIELDS = [
  NAME,
  WEBSITE,
  EMAIL,
  { name: 'Add accessibility compliance (+$397/mo)', role: 'check box' },
]

export async function enterprise({ open, site }) {
  const { email, password } = await createUser(site)
  const listener = await open('/enterprise', 'heading level 1')
  await listener.tabTo('Get Started with the enterprise trial')
  const contact = await listener.press('Return', 'Start your 30-day risk-free trial today')
  expectTitle(contact, dialogTitle('Get Started With Enterprise Protection'))
  await hearFields(listener, FIELDS)
  await listener.tabTo('Continue to Billing push button')
  await correct(listener, await hearRejection(listener, 'Validation Error', FIELDS), [
    [NAME, 'Pat Doe'],
    [WEBSITE, 'example.com'],
    [EMAIL, email],
  ])

  const billing = await listener.press('Return', 'Order Summary')
  expectTitle(billing, dialogTitle('Complete Your Subscription'))
  expectOnce(billing, 'It is first charged $297')
  await listener.tabTo('Complete Purchase push button')
  const refusal = await listener.press('Return', 'You need to be signed in first')
  expectTitle(refusal, 'Checkout Error')
  expectOnce(refusal, 'You need to be signed in first')

  await listener.tabTo('Sign in')
  await listener.press('Return', 'Sign in heading level 1')
  await listener.tabTo('Email entry')
  await listener.press('ctrl+a', '')
  await listener.type(email)
  await listener.tabTo('Password password text')
  await listener.type(password)
  await listener.press('Return', dialogTitle('Complete Your Subscription'))
  await listener.tabTo('Complete Purchase push button')
  await listener.press('Return', '$297 a month, after a 30-day trial')
  expect(site.polar.checkouts.filter((one) => one.customer_email === email)).toHaveLength(1)
}
