import { expect, test } from 'vitest'
import { createUser, signIn, sqlTime } from '../../dev/harness/accounts'
import { button, fillIn, link, press } from '../../dev/harness/actions'
import { linkIn, waitForMail } from '../../dev/harness/mail'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, openPage } from '../support/browser'
import { auditSite, newCustomer } from '../support/customers'
import { useSite } from '../support/use-site'

const site = useSite()

const heading = (page) => page.getByRole('heading', { level: 1 })

bothWays('access', (js) => {
  test('a sign-in link in another browser says where it works, and stays unused', async () => {
    const { email } = await createUser(site)
    const [asker, other] = [await openPage(site, { js }), await openPage(site, { js })]
    await asker.goto('/auth/link')
    await fillIn(asker, { Email: email })
    await press(button(asker, 'Send Sign-In Link'))
    await expectOn(asker.getByText('Open it in this browser')).toBeVisible()
    const url = linkIn(await waitForMail(site, email), '/auth/continue')

    await other.goto(url)
    await expectOn(heading(other)).toHaveText('Open this link where you asked for it')
    await expectAccessible(other)
    await press(link(other, 'Get a New Link'))
    await expectOn(heading(other)).toHaveText('Sign in by email')

    await asker.goto(url)
    await press(button(asker, /^Sign In$/))
    await expectOn(asker).toHaveURL('/account')
  })
})

test('the link to a team’s report leads through signing in, and tells an outsider what to do', async () => {
  const member = await newCustomer(site)
  const audit = await auditSite(site, member.client, member.email, 'team.example')
  async function openAs(user) {
    const page = await openPage(site, { js: false })
    await page.goto(audit.link)
    await signIn(page, user)
    expect(page.url()).toBe(site.url + audit.path)
    return page
  }
  await expectOn(heading(await openAs(member))).toContainText('team.example')
  const outside = await openAs(await createUser(site))
  await expectOn(heading(outside)).toHaveText('This report is not in your account')
  await expectAccessible(outside)
})

test('text that is sent after its session ran out is still there after signing in', async () => {
  const user = await createUser(site)
  const page = await openPage(site)
  await page.goto('/account/team')
  await signIn(page, user)
  await fillIn(page, { 'Their email': 'colleague@example.com' })
  await site.sql('UPDATE sessions SET expires_at = ? WHERE user_id = ?', sqlTime(-1000), user.id)
  await press(button(page, 'Send Invitation'))
  await expectOn(heading(page)).toHaveText('Sign in')
  await signIn(page, user)
  await expectOn(page.locator('main [name=email]')).toHaveValue('colleague@example.com')
})
