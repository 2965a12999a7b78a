import { Key } from 'selenium-webdriver'
import { expect, test } from 'vitest'
import { createUser } from '../../dev/harness/accounts'
import { mailTo, newEmail, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { useSite } from '../support/use-site'
import { expectHeading, expectNotice, inEachBrowser } from './support/browser'

const site = useSite()

const rowsIn = (table, email) => site.sql(`SELECT * FROM ${table} WHERE email = ?`, email)

inEachBrowser(site, ({ engine, js, open }) => {
  test('an audit request is refused, corrected and stored', async () => {
    const [page, email] = [await open('/'), newEmail()]
    await page.press('Request Security Audit')
    await page.fillIn({ Name: 'Pat Doe', Email: email })
    await page.toggle('Send me occasional')
    await page.press('Request Free Audit')
    await expectNotice(page, 'Please enter a valid website URL')
    expect(await page.evaluate(() => document.title)).toMatch(/^Error: /)
    expect(await page.count('.toast')).toBe(js ? 1 : 0)
    expect(await page.value('Email')).toBe(email)
    expect(await rowsIn('audit_requests', email)).toEqual([])

    await page.press('Please enter a valid website URL')
    await expect.poll(page.focusedName).toBe('Website URL')
    await page.fillIn({ 'Website URL': 'example.com' })
    await page.choose('Industry', 'Healthcare')
    await page.press('Request Free Audit')
    await expectNotice(page, 'Download the plugin below')
    expect(await page.text('#download')).toContain(email)
    expect(await rowsIn('audit_requests', email)).toMatchObject([
      { name: 'Pat Doe', website_url: 'https://example.com/', industry: 'Healthcare', opted_in: 0 },
    ])
    await waitForMail(site, email, 'audit request')
  })

  test('Back after a submit shows the answers, and a second press stores nothing more', async () => {
    const [page, email] = [await open('/audit'), newEmail()]
    await page.fillIn({ Name: 'Pat Doe', Email: email, 'Website URL': 'example.com' })
    await page.choose('Industry', 'Healthcare')
    await page.toggle('Send me occasional')
    await page.press('Request Free Audit')
    await expectNotice(page, 'Download the plugin below')

    await page.back()
    await expect.poll(() => page.value('Email')).toBe(email)
    expect(await page.value('Industry')).toBe('Healthcare')
    expect(await page.isTicked('Send me occasional')).toBe(false)
    await page.press('Request Free Audit')
    await expect.poll(page.url).toContain('stage=received')
    await outboxDrained(site)
    expect(await rowsIn('audit_requests', email)).toHaveLength(1)
    expect(mailTo(site, email)).toHaveLength(1)
  })

  test('the free trial’s dialog refuses bad input, then stores the prospect', async () => {
    const [page, email] = [await open('/free-trial'), newEmail()]
    await page.press('Get Started')
    await expectHeading(page, 'Get Your Free Trial Access')
    await expect.poll(() => page.count('dialog:modal')).toBe(js ? 1 : 0)
    await expect.poll(() => page.hasFocus('dialog h1')).toBe(true)

    await page.fillIn({ Name: 'Pat Doe', 'Website URL': 'my site', Email: email })
    await page.toggle('Include accessibility')
    await page.press('Start My Free Trial')
    await expectNotice(page, 'Please enter a valid website URL')
    expect(await page.value('Website URL')).toBe('my site')
    expect(await rowsIn('prospects', email)).toEqual([])

    await page.fillIn({ 'Website URL': 'example.com' })
    await page.press('Start My Free Trial')
    await expectNotice(page, 'Your free trial request has been submitted.')
    expect(await page.url()).toBe('/free-trial-success')
    expect(await rowsIn('prospects', email)).toMatchObject([
      { site_url: 'https://example.com/', include_accessibility: 1, lead_source: 'free_trial' },
    ])
  })

  test('a dialog closes to the page that opened it', async () => {
    const page = await open('/free-trial')
    const closers = [() => page.press('Close this dialog'), page.back]
    if (js) closers.push(() => page.pressKey(Key.ESCAPE))
    for (const close of closers) {
      await page.press('Get Started')
      await expectHeading(page, 'Get Your Free Trial Access')
      await expect.poll(() => page.count('dialog:modal')).toBe(js ? 1 : 0)
      await close()
      await expect.poll(page.url).toBe('/free-trial')
      if (js) await expect.poll(() => page.hasFocus('a[aria-haspopup=dialog]')).toBe(true)
    }
  })

  test('the wizard keeps its answers through Back and refusals, and stores the order', async () => {
    const [page, email] = [await open('/start-now?plan=fortress'), newEmail()]
    expect(await page.isTicked('Fortress')).toBe(true)
    await page.toggle('Sentinel')
    // The badge changes through `:has()` alone.
    await expect.poll(() => page.text('main')).toContain('RECOMMENDED')
    expect(await page.text('main')).not.toContain('MOST POPULAR')
    await page.press('Continue')

    await expectHeading(page, 'Your Business Details')
    await expect.poll(() => page.hasFocus('h1')).toBe(true)
    await page.fillIn({ 'Business name': 'Example Health', Email: email })
    await page.press('Back')
    await expectHeading(page, 'Choose Your Protection Plan')
    expect(await page.isTicked('Sentinel')).toBe(true)
    await page.press('Continue')
    await expectHeading(page, 'Your Business Details')
    await expect.poll(() => page.hasFocus('h1')).toBe(true)
    await page.press('Continue to Review')
    await expectNotice(page, 'Contact name is required')
    await page.fillIn({ 'Contact name': `Pat Doe${Key.ENTER}` })

    await expectHeading(page, 'Almost There!')
    await page.press('Confirm Subscription')
    await expectNotice(page, 'You must accept the terms and conditions')
    expect(await rowsIn('plan_requests', email)).toEqual([])
    await (await page.field('I accept the')).sendKeys(Key.SPACE)
    await page.press('Confirm Subscription')
    await expectNotice(page, "You're all set with the Sentinel plan.")
    expect(await rowsIn('plan_requests', email)).toMatchObject([
      { business_name: 'Example Health', contact_name: 'Pat Doe' },
    ])
  })

  test('the enterprise trial leads through sign-in to Polar’s checkout', async () => {
    const [page, { email, password }] = [await open('/enterprise'), await createUser(site)]
    await page.press('Get Started')
    await expectHeading(page, 'Get Started With Enterprise Protection')
    await page.fillIn({ Name: 'Pat Doe', 'Website URL': 'my site', Email: email })
    await page.toggle('Add accessibility compliance')
    await page.press('Continue to Billing')
    await expectNotice(page, 'Please enter a valid website URL')
    await page.fillIn({ 'Website URL': 'example.com' })
    await page.press('Continue to Billing')

    await expectHeading(page, 'Complete Your Subscription')
    expect(await page.text('dialog')).toContain('$697')
    await page.press('Complete Purchase')
    await expectNotice(page, 'Checkout Error')
    await page.press('Sign in', '[data-notice]')
    await expectHeading(page, 'Sign in')
    await page.fillIn({ Email: email, Password: password })
    await page.press('Sign In')
    await expectHeading(page, 'Complete Your Subscription')
    await page.press('Complete Purchase')

    await expect.poll(() => page.text('body')).toContain('$697 a month, after a 30-day trial')
    const checkouts = site.polar.checkouts.filter((one) => one.customer_email === email)
    expect(checkouts).toMatchObject([{ url: await page.url() }])
    expect(await rowsIn('prospects', email)).toMatchObject([{ lead_status: 'checkout_initiated' }])

    // After Back from another origin, WebKit never reports the page as loaded, and its driver waits.
    if (engine === 'WebKit') return

    // The form must not come back from the back/forward cache still busy.
    await page.back()
    await expectHeading(page, 'Complete Your Subscription')
    await page.press('Complete Purchase')
    await expect.poll(page.url).toBe(checkouts[0].url)
  })
})
