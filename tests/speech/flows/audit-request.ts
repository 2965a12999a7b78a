import { expect } from 'vitest'
import { newEmail } from '../../../dev/harness/mail'
import { correct, expectOnce, hearFields, hearRejection } from '../../support/speech/expectations'
import { EMAIL, WEBSITE } from './fields'

const INDUSTRY = { name: 'Industry', role: 'combo box', error: 'Please choose your industry' }

const FIELDS = [
  { name: 'Name (optional)', isOptional: true },
  { name: 'Company (optional)', isOptional: true },
  EMAIL,
  WEBSITE,
  INDUSTRY,
  { name: 'Our site runs on WordPress', role: 'check box' },
  { name: 'We have security measures in place', role: 'check box' },
  { name: 'We have accessibility measures in place', role: 'check box' },
  { name: 'advice by email', role: 'check box' },
]

export async function auditRequest({ open, site }) {
  const email = newEmail()
  const listener = await open('/audit', 'Compliance & Accessibility Audit heading level 1')
  await listener.tabTo(/Rampart home (visited )?link/)
  await hearFields(listener, FIELDS)
  await listener.tabTo('Request Free Audit push button')

  const first = await hearRejection(listener, 'Missing information', FIELDS)
  await correct(listener, first, [
    [EMAIL, email],
    [WEBSITE, 'example.com'],
    [INDUSTRY, 'H'],
  ])
  await listener.tabTo('Request Free Audit push button')
  const result = await listener.press('Return', 'Installation steps')
  expectOnce(result, 'Request received!', 'Download the plugin below')

  expect(await site.sql('SELECT industry FROM audit_requests WHERE email = ?', email)).toEqual([
    { industry: 'Healthcare' },
  ])
}
