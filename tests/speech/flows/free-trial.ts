import { expect } from 'vitest'
import { newEmail } from '../../../dev/harness/mail'
import {
  correct,
  dialogTitle,
  expectOnce,
  expectTitle,
  hearFields,
  hearRejection,
} from '../../support/speech/expectations'
import { EMAIL, NAME, WEBSITE } from './fields'

const FIELDS = [NAME, WEBSITE, EMAIL, { name: 'compliance in my trial', role: 'check box' }]

export async function freeTrial({ open, site }) {
  const email = newEmail()
  const listener = await open('/free-trial', 'heading level 1')
  await listener.tabTo('Get Started with the free trial')
  const dialog = await listener.press('Return', 'Start your 7-day risk-free trial today')
  expectTitle(dialog, dialogTitle('Get Your Free Trial Access'))
  await hearFields(listener, FIELDS)
  await listener.tabTo('Start My Free Trial push button')

  const first = await hearRejection(listener, 'Validation Error', FIELDS)
  await correct(listener, first, [
    [NAME, 'Pat Doe'],
    [WEBSITE, 'example.com'],
    [EMAIL, email],
  ])
  const result = await listener.press('Return', 'heading level 1')
  expectOnce(result, 'Your free trial request has been submitted')
  expect(await site.sql('SELECT id FROM prospects WHERE email = ?', email)).toHaveLength(1)
}
