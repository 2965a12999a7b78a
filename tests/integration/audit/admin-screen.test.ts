import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../../support/chromium'
import * as wp from '../../support/wordpress'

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

  test('asks for a pairing code, shows progress, and passes axe on each screen', async () => {
    await site.installPlugin(wp.pluginZip({ code: '' }))
    onTestFinished(() => site.installPlugin(wp.pluginZip()))
    await page.goto(`${site.adminUrl}admin.php?page=care-audit`)
    await press('Agree, scan and send')
    await page.getByText('Error: that is not a whole pairing code.').waitFor()
    await expectAccessible()

    // Holds the scan at its first page, so that there is time to look at it.
    const held = new Promise((resolve) => page.route(/care_audit_view/, resolve, { times: 1 }))
    await page.getByLabel('Pairing code').fill(' a-code-that-is-never-sent\u00a0')
    await press('Agree to scan, but let me read it first')
    const request = await held
    expect(await page.getByRole('status').innerText()).toBe('Testing accessibility, page 1 of 4')
    expect(await page.getByRole('progressbar').getAttribute('value')).toBe('70')
    await expectAccessible()

    await request.continue()
    await page.getByLabel('The exact data').waitFor({ timeout: 60_000 })
    await expectAccessible()
  })

  test('tests pages as a signed-out visitor sees them', async () => {
    site.configure(
      {},
      `add_action('wp_footer', function () {
        echo is_user_logged_in() ? '<button></button>' : '<img src="/visitor.png">';
      });`,
    )
    const { check } = wp.judge(await wp.scanWithBrowser(page, site))

    expect(check('axe-color-contrast').status).toBe('pass')
    expect([check('axe-image-alt').status, check('axe-button-name').status]).toEqual([
      'fail',
      'pass',
    ])
  })

  test('falls back to the markup where framing is blocked, and says what did not run', async () => {
    site.configure({}, `header('X-Frame-Options: DENY');`)
    const { check } = wp.judge(await wp.scanWithBrowser(page, site))

    expect(check('axe-image-alt').status).toBe('pass')
    expect(check('axe-color-contrast')).toMatchObject({
      status: 'not_checked',
      gaps: [
        'The browser test did not run on the sampled pages: the site does not allow its pages in a frame.',
      ],
    })
  })
})
