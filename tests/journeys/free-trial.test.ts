import { expect, test } from 'vitest'
import { button, fillIn, link, press, tick } from '../../dev/harness/actions'
import { newEmail, waitForMail } from '../../dev/harness/mail'
import { settled } from '../../dev/harness/scripts-switch'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage, toastOn } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

const dialogOn = (page) => page.getByRole('dialog', { name: 'Get Your Free Trial Access' })

bothWays('the free trial', (js) => {
  test('rejects bad input, then stores the prospect and confirms by mail', async () => {
    const email = newEmail()
    const page = await openPage(site, { js })
    await page.goto('/free-trial')
    await press(link(page, 'Get Started'))
    await expectOn(dialogOn(page).getByRole('heading', { level: 1 })).toBeFocused()
    await expectAccessible(page)

    await fillIn(page, { Name: 'P', 'Website URL': 'my site', Email: 'pat@example' })
    await tick(page.getByLabel('Include accessibility'))
    await press(button(page, 'Start My Free Trial'))
    await expectOn(noticeOn(page)).toContainText('Validation Error')
    if (js) {
      await expectOn(toastOn(page)).toContainText(
        /Name must be at least 2 characters, Please enter a valid website URL: .*, Please enter a valid email address: /,
      )
    }
    await expectOn(page.getByLabel('Website URL')).toHaveValue('my site')
    await expectAccessible(page)

    await fillIn(page, { Name: 'Pat Doe', 'Website URL': 'example.com', Email: email })
    await press(button(page, 'Start My Free Trial'))
    await page.waitForURL('/free-trial-success')
    await expectOn(toastOn(page)).toHaveCount(js ? 1 : 0)
    await expectOn(noticeOn(page)).toContainText('Your free trial request has been submitted.')
    await expectOn(page.getByRole('main')).toContainText(email)
    await expectAccessible(page)

    expect(await site.sql('SELECT * FROM prospects WHERE email = ?', email)).toMatchObject([
      {
        name: 'Pat Doe',
        site_url: 'https://example.com/',
        include_accessibility: 1,
        lead_source: 'free_trial',
        lead_status: 'new',
      },
    ])
    expect((await waitForMail(site, email)).Subject).toBe('Your 7-day free trial')
    await waitForMail(site, OWNER_EMAIL, email)

    await press(link(page, 'Schedule Free Consultation'))
    await expectOn(page.getByLabel('Email', { exact: true })).toHaveValue(email)
  })
})

test('the dialog is modal; Escape and Back close it and focus returns to its link', async () => {
  const page = await openPage(site)
  await page.goto('/free-trial')
  const opener = page.getByRole('link', { name: 'Get Started with the free trial' }).last()

  for (const close of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
    await press(opener)
    await page.waitForURL('/free-trial?stage=contact')
    await settled(page)
    await expectOn(page.locator('dialog:modal')).toBeVisible()
    await close()
    await page.waitForURL('/free-trial')
    await expectOn(opener).toBeFocused()
  }
})

test('the success page makes sense with no cookie, and its other path redirects', async () => {
  const page = await openPage(site, { js: false })
  await page.goto('/free-trial/success')
  await expectOn(page).toHaveURL('/free-trial-success')
  await expectOn(link(page, 'request your free trial')).toBeVisible()
})
