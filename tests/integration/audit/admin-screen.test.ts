import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../../../dev/harness/chromium'
import * as wp from '../../../dev/wordpress'

describe.skipIf(wp.lacksWordPress())('the plugin in a browser', () => {
  let site, browser, page

  const press = (name) => page.getByRole('button', { name }).click()

  const expectAccessible = async () => expect(await wp.screenProblems(page)).toEqual([])

  beforeAll(async () => {
    site = await wp.startWordPress()
    await site.installPlugin(wp.pluginZip())
    browser = await launchChromium()
    page = await (await browser.newContext()).newPage()
    await wp.signInWithBrowser(page, site)
  })
  beforeEach(() => site.reset())
  afterAll(() => Promise.all([browser?.close(), site?.stop()]))

  test('takes a pairing code by Enter without agreeing, shows progress, and passes axe', async () => {
    await site.installPlugin(wp.pluginZip({ code: '' }))
    onTestFinished(() => site.installPlugin(wp.pluginZip()))
    await page.goto(`${site.adminUrl}admin.php?page=care-audit`)
    await press('Agree, scan and send')
    await page.getByText('Error: that is not a whole pairing code.').waitFor()
    await expectAccessible()

    // Holds the scan at its first page, so that there is time to look at it.
    const held = new Promise((resolve) => page.route(/care_audit_view/, resolve, { times: 1 }))
    await page.getByLabel('Pairing code').fill(' a-code-that-is-never-sent\u00a0')
    await page.keyboard.press('Enter')
    await page.getByText('The pairing code is saved.').waitFor()
    expect(site.requestsByPlugin()).toEqual([])

    await press('Agree to scan, but let me read it first')
    const request = await held
    expect(await page.getByRole('status').innerText()).toBe('Testing accessibility, page 1 of 5')
    expect(await page.getByRole('progressbar').getAttribute('value')).toBe('70')
    await expectAccessible()

    await request.continue()
    await page.getByLabel('The exact data').waitFor({ timeout: 60_000 })
    await expectAccessible()
  })

  test('signed out in mid-scan, leads to sign-in and back, and can be canceled', async () => {
    const holdStep = () =>
      new Promise((resolve) => page.route(/admin-post.*scan=\w/, resolve, { times: 1 }))
    await page.goto(`${site.adminUrl}admin.php?page=care-audit`)
    const first = holdStep()
    await press('Agree, scan and send')
    const step = await first
    await site.php('WP_Session_Tokens::get_instance(1)->destroy_all();')
    await step.continue()

    await page.waitForURL(/wp-login/)
    // The page moves the focus a moment after it loads, which would misdirect typing.
    await page.locator('#user_login:focus').fill(wp.ADMIN.login)
    await page.locator('#user_pass').fill(wp.ADMIN.password)
    const second = holdStep()
    await page.keyboard.press('Enter')
    await second
    await page.getByText('you can read the results and choose whether to send them').waitFor()

    await press('Cancel the scan')
    await page.getByText('The scan is deleted.').waitFor()
  })

  test('tests no holding page, even where only the browser can reach the site', async () => {
    site.configure(
      {},
      `add_filter('pre_http_request', fn () => new WP_Error('down', 'No route'));
       add_action('template_redirect', fn () => exit('<title>Soon</title>Coming soon'));`,
    )
    const { scan, check } = await wp.judge(await wp.scanWithBrowser(page, site))

    expect(scan.signals.accessibility.pages).toMatchObject(
      Array(5).fill({ engine: 'none', stand_in: 'other_page' }),
    )
    expect(check('axe-image-alt').status).toBe('not_checked')
    expect(await page.locator('#care-audit-barriers').count()).toBe(0)
  })

  test('falls back to the markup where framing is blocked, and says what did not run', async () => {
    site.configure({}, `header('X-Frame-Options: DENY');`)
    const { check } = await wp.judge(await wp.scanWithBrowser(page, site))

    expect(check('axe-image-alt').status).toBe('pass')
    expect(check('axe-color-contrast')).toMatchObject({
      status: 'not_checked',
      gaps: [
        'The browser test did not run on the sampled pages: the site does not allow its pages in a frame.',
      ],
    })
  })
})
