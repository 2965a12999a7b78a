import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import {
  clientFor,
  createUser,
  giveSession,
  PASSWORD,
  signIn,
  totpCode,
} from '../../dev/harness/accounts'
import { button, fillIn, link, press, tick } from '../../dev/harness/actions'
import { auditFields } from '../../dev/harness/forms'
import { linkIn, newEmail, waitForMail } from '../../dev/harness/mail'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

const NEW_PASSWORD = 'a lantern under the old bridge'

const openMailed = async (page, email, path) =>
  page.goto(linkIn(await waitForMail(site, email, path), path))

bothWays('accounts', (js) => {
  // Scripts add only the button that shows a password, so each state is audited once, with them.
  const audit = (page) => (js || process.env.A11Y_AUDIT ? expectAccessible(page) : undefined)

  async function arriveAt(page, heading) {
    await expectOn(page.getByRole('heading', { level: 1 })).toHaveText(heading)
    await audit(page)
  }

  test('sign up, confirm, come back to the flow, and sign out', async () => {
    const [page, email] = [await openPage(site, { js }), newEmail()]
    await page.goto('/auth?returnTo=/contact')
    await arriveAt(page, 'Sign in')
    await press(link(page, 'Create an Account'))
    await arriveAt(page, 'Create an account')
    await fillIn(page, { Email: email, Password: 'sunshine1' })
    await press(button(page, 'Create Account'))
    await expectOn(noticeOn(page)).toContainText('it is a common password')
    await expectOn(noticeOn(page)).toBeFocused()
    await expectAccessible(page)

    await fillIn(page, { Password: PASSWORD })
    await expectOn(button(page, 'Show new password')).toHaveCount(js ? 1 : 0)
    if (js) {
      await press(button(page, 'Show new password'))
      await expectOn(page.getByLabel('Password')).toHaveAttribute('type', 'text')
    }
    await press(button(page, 'Create Account'))
    await arriveAt(page, 'Check your email')
    await press(link(page, 'Send the email again'))
    await expectOn(page.getByLabel('Email')).toHaveValue(email)
    await audit(page)

    await openMailed(page, email, '/auth/confirm')
    await arriveAt(page, 'Confirm your email')
    await press(button(page, 'Confirm Email'))
    await expectOn(noticeOn(page)).toContainText('Email confirmed')
    await expectOn(page).toHaveURL('/contact')
    await expectOn(page.getByLabel('Email', { exact: true })).toHaveValue(email)

    await page.goto('/account')
    await arriveAt(page, 'Your account')
    await press(button(page, 'Sign Out'))
    await expectOn(noticeOn(page)).toContainText('Signed out')
    await openMailed(page, email, '/auth/confirm')
    await arriveAt(page, 'This link no longer works')
  })

  test('reset a password, set up two-step, and sign in by link with a recovery code', async () => {
    const [page, { email }] = [await openPage(site, { js }), await createUser(site)]
    await page.goto('/account/two-step')
    await fillIn(page, { Email: email, Password: NEW_PASSWORD })
    await press(button(page, /^Sign In$/))
    await expectOn(noticeOn(page)).toContainText('Invalid credentials')
    await audit(page)
    await press(link(page, 'Forgot your password?'))
    await arriveAt(page, 'Reset your password')
    await fillIn(page, { Email: email })
    await press(button(page, 'Send Reset Link'))
    await page.waitForURL(/check-mail/)
    await openMailed(page, email, '/auth/new-password')
    await arriveAt(page, 'Choose a password')
    await fillIn(page, { Password: NEW_PASSWORD })
    await press(button(page, 'Save Password'))

    await arriveAt(page, 'Two-step verification')
    await fillIn(page, { 'Current password': NEW_PASSWORD })
    await press(button(page, 'Start Set-Up'))
    await arriveAt(page, 'Set up your app')
    await fillIn(page, {
      Code: totpCode((await page.locator('code').innerText()).replaceAll(' ', '')),
    })
    await press(button(page, 'Turn On'))
    await arriveAt(page, 'Save your recovery codes')
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      press(link(page, 'Download the Codes')),
    ])
    const code = await page.locator('code').first().innerText()
    expect(await readFile(await saved.path(), 'utf8')).toContain(code)
    await press(button(page, 'I Have Saved Them'))
    await press(button(page, 'Sign Out'))
    await page.waitForURL('/')

    await page.goto('/account/two-step')
    await press(link(page, 'Email me a sign-in link'))
    await arriveAt(page, 'Sign in by email')
    await fillIn(page, { Email: email })
    await press(button(page, 'Send Sign-In Link'))
    await page.waitForURL(/check-mail/)
    await openMailed(page, email, '/auth/continue')
    await arriveAt(page, 'Finish signing in')
    await press(button(page, /^Sign In$/))
    await arriveAt(page, 'Two-step verification')
    await fillIn(page, { Code: '12345' })
    await press(button(page, 'Verify'))
    await expectOn(noticeOn(page)).toContainText('That code is wrong')
    await audit(page)
    await fillIn(page, { Code: code })
    await press(button(page, 'Verify'))
    await expectOn(page.getByText('you have 9 recovery codes left')).toBeVisible()
    await audit(page)
  })

  test('end other sessions, change password and email, download, and delete', async () => {
    const [page, user] = [await openPage(site, { js }), await createUser(site, { totp: true })]
    const email = newEmail()
    await (await clientFor(site, user)).post('/audit', auditFields({ email: user.email }))
    await signIn(page, user)
    await expectOn(page.getByRole('heading', { name: 'Audit request' })).toBeVisible()
    await press(link(page, 'Where you are signed in'))
    await arriveAt(page, 'Where you are signed in')
    await press(button(page, 'Sign Out the Others'))
    await expectOn(noticeOn(page)).toContainText('Other sessions ended')

    await press(link(page, 'Account'))
    await press(link(page, 'Change password'))
    await arriveAt(page, 'Change your password')
    await fillIn(page, { 'Current password': PASSWORD, 'New password': NEW_PASSWORD })
    await press(button(page, 'Change Password'))
    await press(link(page, 'Change email'))
    await arriveAt(page, 'Change your email')
    await fillIn(page, { 'New email': email, 'Current password': NEW_PASSWORD })
    await press(button(page, 'Send Confirmation Link'))
    await page.waitForURL('/account')
    await openMailed(page, email, '/account/confirm-email')
    await arriveAt(page, 'Confirm your new email')
    await press(button(page, 'Use This Address'))
    await arriveAt(page, 'Your account')

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      press(link(page, 'Download your data')),
    ])
    expect(JSON.parse(await readFile(await file.path(), 'utf8'))).toMatchObject({
      email,
      requests: [{ kind: 'audit' }],
    })
    await press(link(page, 'Delete your account'))
    await fillIn(page, { 'Current password': NEW_PASSWORD })
    await press(button(page, 'Delete My Account'))
    await expectOn(noticeOn(page)).toContainText('Please confirm that this cannot be undone')
    await audit(page)
    await fillIn(page, { 'Current password': NEW_PASSWORD })
    await tick(page.getByLabel('I understand'))
    await press(button(page, 'Delete My Account'))
    await expectOn(noticeOn(page)).toContainText('Account deleted')
  })
})

test('the states that no journey passes are accessible too', async () => {
  const [page, email] = [await openPage(site), newEmail()]
  await fetch(`${site.url}/auth/sign-up`, {
    method: 'POST',
    body: new URLSearchParams({ email, password: PASSWORD }),
  })
  await openMailed(page, email, '/auth/confirm')
  await expectOn(page.getByText('You did not register in this browser')).toBeVisible()
  await expectAccessible(page)

  await giveSession(page, site, await createUser(site, { staff: true }))
  for (const [path, text] of [
    ['/account/delete', 'It cannot be deleted yet'],
    ['/account/confirm-email?token=0', 'This link no longer works'],
    ['/account/two-step', 'The back office opens only'],
  ]) {
    await page.goto(path)
    await expectOn(page.getByText(text)).toBeVisible()
    await expectAccessible(page)
  }
})
