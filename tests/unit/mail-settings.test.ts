import { expect, test } from 'vitest'
import { parseSettings } from '~/platform/settings/settings.server'

test.each([
  ['Acme, Inc. <care@example.com>', '"Acme, Inc." <care@example.com>'],
  ['Acme (Care)<care@example.com>', '"Acme (Care)" <care@example.com>'],
  ['"Acme" A\\B "Care" <care@example.com>', '"\\"Acme\\" A\\\\B \\"Care\\"" <care@example.com>'],
  ['"Acme, Inc." <care@example.com>', '"Acme, Inc." <care@example.com>'],
  ['Zoë’s Care <care@example.com>', 'Zoë’s Care <care@example.com>'],
  ['care@example.com', 'care@example.com'],
])('MAIL_FROM=%s is sent as %s', (written, sent) => {
  expect(parseSettings({ MAIL_FROM: `'${written}'` }).MAIL_FROM).toBe(sent)
})

test('CONTACT_EMAIL is normalized like any email, or refused', () => {
  const { CONTACT_EMAIL } = parseSettings({ CONTACT_EMAIL: 'Care@Bücher.example' })
  expect(CONTACT_EMAIL).toBe('care@xn--bcher-kva.example')
  expect(() => parseSettings({ CONTACT_EMAIL: 'care@example' })).toThrow(
    'CONTACT_EMAIL must be an email address',
  )
})
