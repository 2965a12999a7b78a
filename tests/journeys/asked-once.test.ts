import { expect, test } from 'vitest'
import { PASSWORD } from '../../dev/harness/accounts'
import { button, fillIn, link, press } from '../../dev/harness/actions'
import { contactFields } from '../../dev/harness/forms'
import { linkIn, newEmail, waitForMail } from '../../dev/harness/mail'
import { settled } from '../../dev/harness/scripts-switch'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

bothWays('an email that was just typed', (js) => {
  test('is filled in at sign-up and shown as typed, but mailed in punycode', async () => {
    const [typed, stored] = [`kim.${js}@bücher.example`, `kim.${js}@xn--bcher-kva.example`]
    const page = await openPage(site, { js })
    await page.goto('/enterprise?stage=contact')
    await fillIn(page, { Name: 'Kim Doe', 'Website URL': 'münchen.example', Email: typed })
    await press(button(page, 'Continue to Billing'))
    await expectOn(page.locator('dialog')).toContainText(`${typed} https://münchen.example/`)

    await press(link(page, 'create an account'))
    await expectOn(page.getByLabel('Email', { exact: true })).toHaveAttribute('value', typed)
    await fillIn(page, { Password: PASSWORD })
    await press(button(page, 'Create Account'))
    await expectOn(page.getByRole('main')).toContainText(typed)
    await page.goto(linkIn(await waitForMail(site, stored, '/auth/confirm'), '/auth/confirm'))
    await expectOn(page.getByRole('main')).toContainText(typed)
    await press(button(page, /^Confirm/))
    await press(link(page, 'Close this dialog'))
    await expectOn(page).toHaveURL('/enterprise')
  })

  test('follows a failed sign-in to sign-up, in no URL', async () => {
    const email = newEmail()
    const page = await openPage(site, { js })
    await page.goto('/auth')
    await fillIn(page, { Email: email, Password: PASSWORD })
    await press(button(page, /^Sign In$/))
    await expectOn(noticeOn(page)).toContainText('Invalid credentials')
    await press(link(page, 'Create an Account'))
    await page.waitForURL('/auth/sign-up')
    await expectOn(page.getByLabel('Email', { exact: true })).toHaveValue(email)
  })
})

test('an email that was never sent follows the links between the sign-in pages only', async () => {
  const email = newEmail()
  const page = await openPage(site)
  const field = page.getByLabel('Email', { exact: true })
  await page.goto('/auth')
  await fillIn(page, { Email: email })
  for (const [name, path] of [
    ['Create an Account', '/auth/sign-up'],
    ['Sign In Instead', '/auth'],
    ['Forgot your password?', '/auth/reset'],
  ] as const) {
    await press(link(page, name))
    await page.waitForURL(path)
    await expectOn(field).toHaveValue(email)
  }
  await page.goto('/auth/link')
  await settled(page)
  await expectOn(field).toHaveValue('')
})

test('a prefilled email is sent to the same domain, also one that Chromium would respell', async () => {
  const page = await openPage(site, { js: false })
  await page.request.post('/contact', { form: contactFields({ email: 'kim@straße.example' }) })
  await page.goto('/book')
  await press(button(page, 'Request a Call'))
  await page.waitForURL('/')
  expect(await site.sql('SELECT email FROM callback_requests')).toEqual([
    { email: 'kim@xn--strae-oqa.example' },
  ])
})
