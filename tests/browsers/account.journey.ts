import { expect, test } from 'vitest'
import { PASSWORD, totpCode } from '../../dev/harness/accounts'
import { linkIn, newEmail, waitForMail } from '../../dev/harness/mail'
import { useSiteBehindTls } from '../support/tls-proxy'
import { expectHeading, expectNotice, inEachBrowser } from './support/browser'

// Over plain HTTP, WebKit's Back shows even a `no-store` page again.
const { site, url } = await useSiteBehindTls()

const usersWith = (email) =>
  site.sql(
    `SELECT email_confirmed_at IS NOT NULL AS confirmed, totp_enabled_at IS NOT NULL AS two_step
     FROM users WHERE email = ?`,
    email,
  )

inEachBrowser({ url }, ({ open }) => {
  test('sign up, confirm the email, turn on two-step and sign in with it', async () => {
    const [page, email] = [await open('/auth/sign-up'), newEmail()]
    await page.fillIn({ Email: email, Password: 'sunshine1' })
    await page.press('Create Account')
    await expectNotice(page, 'it is a common password')
    expect(await usersWith(email)).toEqual([])
    await page.fillIn({ Password: PASSWORD })
    await page.press('Create Account')
    await expectHeading(page, 'Check your email')

    await page.goto(linkIn(await waitForMail(site, email, '/auth/confirm'), '/auth/confirm'))
    await page.press('Confirm Email')
    await expectNotice(page, 'Email confirmed')
    expect(await usersWith(email)).toEqual([{ confirmed: 1, two_step: 0 }])

    await page.goto('/account/two-step')
    await page.fillIn({ 'Current password': PASSWORD })
    await page.press('Start Set-Up')
    await expectHeading(page, 'Set up your app')
    const key = (await page.text('code')).replaceAll(/\s/g, '')
    await page.fillIn({ Code: totpCode(key) })
    await page.press('Turn On')
    await expectHeading(page, 'Save your recovery codes')
    await page.press('I Have Saved Them')
    await page.press('Sign Out')
    await expectNotice(page, 'Signed out')
    expect(await usersWith(email)).toEqual([{ confirmed: 1, two_step: 1 }])

    // A browser that kept the account's page would show it to the next person.
    await page.back()
    await expectHeading(page, 'Sign in')
    await page.fillIn({ Email: email, Password: PASSWORD })
    await page.press('Sign In')
    await expectHeading(page, 'Two-step verification')
    await page.fillIn({ Code: '12345' })
    await page.press('Verify')
    await expectNotice(page, 'That code is wrong')
    await page.fillIn({ Code: totpCode(key) })
    await page.press('Verify')
    await expectHeading(page, 'Your account')
  })
})
