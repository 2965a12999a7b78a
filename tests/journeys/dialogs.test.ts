import type { Page } from 'playwright'
import { expect, test } from 'vitest'
import { giveSession } from '../../dev/harness/accounts'
import { button, fillIn, link, press } from '../../dev/harness/actions'
import { atBilling } from '../../dev/harness/billing'
import { newEmail } from '../../dev/harness/mail'
import { postScan, requestAudit } from '../../dev/harness/scans'
import { settled } from '../../dev/harness/scripts-switch'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

const close = (page: Page) => press(link(page, 'Close this dialog'))

const footerLink = (page: Page) => page.getByRole('contentinfo').getByText('Book a Call')

async function reject(page: Page, submit: string) {
  await press(button(page, submit))
  await expectOn(noticeOn(page)).toBeVisible()
}

async function readPolicyAndReturn(page: Page) {
  await press(link(page, 'privacy policy'))
  await page.waitForURL('/privacy')
  await page.goBack()
}

bothWays('a dialog', (js) => {
  test('closes to its opener after the privacy policy, a reload and an error', async () => {
    const page = await openPage(site, { js })
    await page.goto('/terms')
    await page.goto('/offer?utm_source=news')
    const opener = page.getByRole('link', { name: 'Get Started Now' }).last()
    await press(opener)
    await readPolicyAndReturn(page)
    await page.reload()
    await reject(page, 'Start My Free Trial')
    await close(page)
    await expectOn(page).toHaveURL('/offer?utm_source=news')
    if (!js) return

    await expectOn(opener).toBeFocused()
    await page.goBack()
    await expectOn(page).toHaveURL('/terms')
  })

  test('returns to a report, closed or sent, without its token in a URL', async () => {
    const { report_url } = await postScan(site, (await requestAudit(site)).code)
    const page = await openPage(site, { js })
    await page.goto(report_url)
    await press(link(page, 'Book a Call'))
    await readPolicyAndReturn(page)
    await page.reload()
    await reject(page, 'Request a Call')
    expect(page.url()).not.toContain('reports')
    await close(page)
    await expectOn(page).toHaveURL(report_url)

    await press(footerLink(page))
    await reject(page, 'Request a Call')
    await fillIn(page, { Name: 'Pat Doe', Email: newEmail() })
    await press(button(page, 'Request a Call'))
    await expectOn(page).toHaveURL(report_url)
    await expectOn(noticeOn(page)).toContainText('Call requested')
    await expectOn(noticeOn(page)).toBeFocused()
  })

  test('keeps its opener across the enterprise stages', async () => {
    const { user } = await atBilling(site)
    const page = await openPage(site, { js })
    await giveSession(page, site, user)
    await page.goto('/terms')
    await page.goto('/account')
    await press(link(page, 'Review and Pay'))
    await press(link(page, 'Change your details'))
    await press(button(page, 'Continue to Billing'))
    await page.waitForURL(/stage=billing/)
    await close(page)
    await expectOn(page).toHaveURL('/account')
    if (!js) return

    await expectOn(link(page, 'Review and Pay')).toBeFocused()
    await page.goBack()
    await expectOn(page).toHaveURL('/terms')
  })
})

test('with JavaScript off, a dialog opened from another closes to it, and that to its own', async () => {
  const page = await openPage(site, { js: false })
  await page.goto('/offer')
  await press(link(page, 'Get Started Now'))
  await page.waitForURL(/stage=contact/)
  await press(footerLink(page))
  await page.waitForURL(/book/)
  await close(page)
  await page.waitForURL(/^[^?]*free-trial/)
  await close(page)
  await expectOn(page).toHaveURL('/offer')
})

test('the onboarding call closes to the welcome, and that to where the order was opened', async () => {
  const { user } = await atBilling(site)
  const page = await openPage(site)
  await giveSession(page, site, user)
  await page.goto('/account')
  await press(link(page, 'Review and Pay'))
  await press(button(page, 'Complete Purchase'))
  await press(button(page, /^Pay$/))
  await press(link(page, 'Schedule Onboarding Call'))
  await page.waitForURL('/book')
  await close(page)
  await page.waitForURL(/stage=success/)
  await settled(page)
  await expectOn(link(page, 'Schedule Onboarding Call')).toBeFocused()
  await press(link(page, 'Close and return'))
  await expectOn(page).toHaveURL('/account')
})

test('opened directly, it closes to its default and leaves no stage for Back', async () => {
  const page = await openPage(site)
  await page.goto('/terms')
  await page.goto('/enterprise?stage=contact')
  await fillIn(page, { Name: 'Pat Doe', 'Website URL': 'example.com', Email: newEmail() })
  await press(button(page, 'Continue to Billing'))
  await press(link(page, 'create an account'))
  await page.waitForURL(/sign-up/)
  await page.goBack()
  await close(page)
  await expectOn(page).toHaveURL('/enterprise')
  await page.goBack()
  await expectOn(page).toHaveURL('/terms')
})

const withoutFullSupport = {
  'before React arrives': (page) =>
    page.route('**/assets/entry.client-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    ),
  'with no Navigation API': (page) =>
    page.addInitScript(() => Object.defineProperty(window, 'navigation', { value: undefined })),
}

test.for(Object.entries(withoutFullSupport))(
  '%s, Escape still returns to the link, and Back does not reopen',
  async ([, prepare]) => {
    const page = await openPage(site)
    await prepare(page)
    await page.goto('/plans')
    await press(footerLink(page))
    await page.waitForURL(/book/)
    await expectOn(page.locator('dialog:modal')).toBeVisible()
    await page.keyboard.press('Escape')
    await expectOn(footerLink(page)).toBeFocused()
    await page.goBack()
    await expectOn(page).toHaveURL('/plans')
  },
)

test('a later visit to the opener leaves focus alone', async () => {
  const page = await openPage(site)
  await page.goto('/plans')
  await press(footerLink(page))
  await page.waitForURL(/book/)
  await page.goto('/plans')
  await expectOn(page.locator(':focus')).toHaveCount(0)
})
