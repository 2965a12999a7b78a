import { expect, test } from 'vitest'
import { button, choose, fillIn, press } from '../../dev/harness/actions'
import { newEmail } from '../../dev/harness/mail'
import { settled } from '../../dev/harness/scripts-switch'
import { expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

const isStored = async (email) =>
  (await site.sql('SELECT id FROM leads WHERE email = ?', email)).length === 1

/** Holds the matching requests until the function that it returns is called. */
async function hold(page, pattern) {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(pattern, (route) => released.then(() => route.continue()))
  return release
}

const FORM_PAGES = ['/audit', '/free-trial?stage=contact']

test.for(FORM_PAGES)(
  '%s paints before it fetches React, and then fetches all at once',
  async (path) => {
    const page = await openPage(site)
    const requested: string[] = []
    page.on('request', (request) => request.url().endsWith('.js') && requested.push(request.url()))
    await page.goto(path)
    await settled(page)

    const { early, late, enhance } = await page.evaluate(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint')
      const scripts = performance
        .getEntriesByType('resource')
        .filter((one) => one.name.endsWith('.js'))
      return {
        early: scripts.filter((one) => one.startTime < paint.startTime).map((one) => one.name),
        late: scripts.filter((one) => one.startTime >= paint.startTime).map((one) => one.name),
        enhance: document.head.querySelector<HTMLScriptElement>('script[src]')?.src,
      }
    })
    expect(early.filter((url) => url !== enhance)).toEqual([])
    expect(late).toContainEqual(expect.stringContaining('entry.client'))

    // With no script answered, none can have been found as the import of another.
    const needed = new Set(requested.splice(0))
    const release = await hold(page, '**/assets/*.js')
    await page.reload({ waitUntil: 'commit' })
    await expect.poll(() => new Set(requested), { timeout: 20_000 }).toEqual(needed)
    release()
    await settled(page)
  },
)

test.for([
  ['a tab in the background', true],
  ['a browser that reports no paint', false],
] as const)('%s hydrates all the same', async ([, isHidden]) => {
  const page = await openPage(site)
  // Headless Chromium paints every tab, so the page is told otherwise.
  await page.addInitScript((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden })
    PerformanceObserver.prototype.observe = () => undefined
  }, isHidden)
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  await page.goto('/audit')
  if (!isHidden) {
    await expectOn(page.locator('link[rel=modulepreload]')).toHaveCount(0)
    await page.clock.runFor(60_000)
  }
  await expectOn(page.locator('html')).toHaveAttribute('data-hydrated')
})

test.for(FORM_PAGES)('%s does not move when React arrives', async (path) => {
  const page = await openPage(site, { viewport: { width: 320, height: 400 } })
  const release = await hold(page, '**/assets/entry.client-*.js')
  await page.goto(path, { waitUntil: 'commit' })
  const name = page.getByLabel(/^Name/)
  await name.fill('Pat')
  const submit = page.locator('main form [type=submit]').first()
  await submit.scrollIntoViewIfNeeded()
  const before = await submit.boundingBox()

  release()
  await settled(page)
  if (path.includes('stage')) await expectOn(page.locator('dialog:modal')).toBeVisible()
  await expectOn(name).toBeFocused()
  expect(await submit.boundingBox()).toEqual(before)
})

test('a form that is sent before React arrives is stored', async () => {
  const email = newEmail()
  const page = await openPage(site)
  await hold(page, '**/assets/entry.client-*.js')
  await page.goto('/free-trial?stage=contact', { waitUntil: 'commit' })
  await page.getByLabel('Name').fill('Pat Doe')
  await page.getByLabel('Website URL').fill('example.com')
  await page.getByLabel('Email').fill(email)
  await page.keyboard.press('Enter')
  await page.waitForURL('/free-trial-success', { waitUntil: 'commit' })
  expect(await isStored(email)).toBe(true)
})

const intrusions = {
  'a node in <html> and <body>': () => {
    document.documentElement.append(document.createElement('extension-panel'))
    document.body.prepend(document.createElement('div'))
  },
  'a translated heading': () => {
    document.querySelector('h1').innerHTML = '<font>Audit de conformité</font>'
  },
}

test.for(Object.keys(intrusions))('text typed before hydration survives %s', async (name) => {
  const email = newEmail()
  // React reports the translated text as a mismatch, and renders the page again.
  const expectedErrors = name.includes('translated') ? /React error #4(18|23|25)/ : undefined
  const page = await openPage(site, { expectedErrors })
  const release = await hold(page, '**/assets/entry.client-*.js')
  await page.goto('/audit', { waitUntil: 'commit' })
  await page.getByLabel('Send me occasional').uncheck()
  await page.getByLabel('Industry').selectOption('Finance')
  await page.getByLabel('Website URL').fill('example.com')
  await page.getByLabel('Email', { exact: true }).fill(email)
  await page.evaluate(intrusions[name])
  await expectOn(page.locator('html')).not.toHaveAttribute('data-hydrated')

  release()
  await settled(page)
  await expectOn(page.getByLabel('Email', { exact: true })).toBeFocused()
  await press(button(page, 'Request Free Audit'))
  await page.waitForURL(/stage=received/)
  expect(await site.sql('SELECT * FROM audit_requests WHERE email = ?', email)).toMatchObject([
    { industry: 'Finance', website_url: 'https://example.com/', opted_in: 0 },
  ])
})

test('a dialog still posts when a deploy has removed its scripts', async () => {
  const email = newEmail()
  const page = await openPage(site, { expectedErrors: /Failed to fetch dynamically/ })
  let missing = 0
  await page.route('**/assets/*.js', (route) => {
    missing += 1
    return route.fulfill({ status: 404 })
  })
  await page.goto('/free-trial?stage=contact')
  await page.getByLabel('Name').fill('Pat Doe')
  await page.getByLabel('Website URL').fill('example.com')
  await page.getByLabel('Email').fill(email)
  expect(missing).toBeGreaterThan(0)
  await page.keyboard.press('Enter')
  await page.waitForURL('/free-trial-success')
  expect(await isStored(email)).toBe(true)
})

test('a dropped connection leaves the form filled, and a retry goes through', async () => {
  const email = newEmail()
  const page = await openPage(site, { expectedErrors: /ERR_INTERNET_DISCONNECTED/ })
  await page.goto('/contact')
  await fillIn(page, { Name: 'Pat Doe', Email: email, Message: 'Hello' })
  await page.context().setOffline(true)
  await press(button(page, 'Send Message'))
  await expectOn(noticeOn(page)).toContainText('Connection lost')
  await expectOn(page.getByLabel('Message')).toHaveValue('Hello')

  await page.context().setOffline(false)
  await press(button(page, 'Send Message'))
  await expectOn(noticeOn(page)).toContainText('Message sent')
  expect(await isStored(email)).toBe(true)
})

test.for([
  ['/audit', 'Request Free Audit', 'Submitting...'],
  ['/free-trial?stage=contact', 'Start My Free Trial', 'Processing...'],
])('%s shows its busy text and keeps focus', async ([path, label, busyText]) => {
  const page = await openPage(site)
  await page.goto(path)
  await fillIn(page, { Name: 'Pat Doe', Email: newEmail(), 'Website URL': 'example.com' })
  if (path === '/audit') await choose(page.getByLabel('Industry'), 'Other')
  const release = await hold(page, /_data=/)
  await press(button(page, label))
  await expectOn(button(page, busyText)).toHaveAttribute('aria-disabled', 'true')
  await expectOn(button(page, busyText)).toBeFocused()
  release()
  await expectOn(noticeOn(page)).toBeVisible()
})
