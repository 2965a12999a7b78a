import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'node-html-parser'
import { describe, expect, onTestFinished, test } from 'vitest'
import * as wp from '../../dev/wordpress'
import { merge, record } from '../support/accessibility/findings'
import { inDepth } from '../support/accessibility/in-depth'
import { onInputProblems } from '../support/accessibility/on-input'
import { htmlProblems } from '../support/accessibility/valid-html'
import { openPage } from '../support/browser'
import { addSite, planCustomer } from '../support/care'
import { useSite } from '../support/use-site'

const OURS = '.care-audit, .care-audit-trouble'

/** A barrier on each page and one that only phones have, and the views that made each screen. */
const HOOKS = `
  add_action('wp_footer', fn () => print('<img src="/a.png" width="40" height="40">
    <style>@media (min-width: 600px) { .toggle { display: none } }</style>
    <button class="toggle" style="width:40px;height:40px"></button>'));
  add_action('admin_footer', fn () => printf('<template id="views">%s</template>',
    implode(' ', array_map('basename', preg_grep('~care-audit/views/~', get_included_files())))));`

/** The values of a class's constants, so that a new notice or trouble needs no listing here. */
const constantsOf = (file) =>
  [...readFileSync(`plugin/src/admin/${file}`, 'utf8').matchAll(/const \w+ = '([a-z-]+)'/g)].map(
    ([, value]) => value,
  )

const CONNECTION = 'CareAudit\\Care\\Connection::current()'
const HEALTHY = `['pause' => '', 'failure' => '', 'refusal' => '', 'lateBy' => 0, 'movingTo' => null,
  'site' => CareAudit\\Scan::site(), 'cronAt' => time(), 'scanAt' => time() + 9999, 'checkAt' => time() + 9999]`

/** What the stored connection holds in each kind of trouble. */
const TROUBLES = {
  copy: `'site' => '//live.example'`,
  moving: `'site' => '//old.example', 'movingTo' => CareAudit\\Scan::site()`,
  'over-limit': `'pause' => 'over_limit', 'pauseMessage' => 'The plan is full.'`,
  'no-care': `'pause' => 'no_care', 'pauseMessage' => 'Renew the plan.'`,
  refused: `'refusal' => 'The scan was not valid.'`,
  'cron-off': `'cronAt' => 0`,
  overdue: `'cronAt' => 1, 'scanAt' => 1`,
  'ran-late': `'lateBy' => 99999`,
  failing: `'failure' => 'No route to the provider.', 'retryAt' => time() + 9999`,
}

/** Takes WordPress's own parts out. Its styles stay, and so does its bar, which can cover focus. */
function keepOnly(ours) {
  const kept = [...document.querySelectorAll(ours)]
  const bar = document.getElementById('wpadminbar')
  bar.replaceChildren()
  bar.className = 'bar'
  for (const element of document.querySelectorAll('body *:not(link, style, #wpadminbar)')) {
    if (!kept.some((one) => one.contains(element) || element.contains(one))) element.remove()
  }
  // wp-admin would hide whatever is too wide.
  document.body.style.overflowX = 'visible'
  // It frames one of the customer's pages, whose controls are not ours.
  for (const frame of document.querySelectorAll('iframe')) frame.tabIndex = -1
  return kept.map(({ outerHTML }) => outerHTML).join('')
}

describe.skipIf(wp.lacksWordPress())('the plugin', () => {
  const site = useSite()

  test('is accessible on every screen, with every notice and in every trouble', async () => {
    const wordpress = await wp.startWordPress()
    onTestFinished(wordpress.stop)
    wordpress.configure({}, HOOKS)
    const { code } = await addSite(site, await planCustomer(site), `${wordpress.url}/`)
    const install = (config) => wordpress.installPlugin(wp.pluginZip({ url: site.url, ...config }))
    await install({ code: '' })
    const admin = await wp.signIn(wordpress)
    // wp-admin asks for avatars, which the test blocks.
    const page = await openPage(site, { expectedErrors: /ERR_FAILED/ })
    await wp.signInWithBrowser(page, wordpress)

    const seen = new Set()
    async function check(name, url = admin.screenUrl, moreHtml = '') {
      await page.goto(url)
      if (moreHtml) {
        const top = page.locator('.wp-header-end')
        await top.evaluate((line, html) => line.insertAdjacentHTML('afterend', html), moreHtml)
      }
      for (const view of (await page.locator('#views').innerHTML()).split(' ')) seen.add(view)
      const html = await page.evaluate(keepOnly, OURS)
      for (const [mark] of html.matchAll(/data-(notice|trouble)="[^"]+"/g)) seen.add(mark)
      await page.evaluate(() => {
        for (const fold of document.querySelectorAll('details')) fold.open = true
      })
      const findings = merge(
        { 'valid HTML': await htmlProblems(html) },
        await inDepth(page, 'plugin'),
        {
          'on input': await onInputProblems(page),
        },
      )
      record({ part: 'plugin', path: name, js: true, findings })
    }
    const withNotice = (notice) => `${admin.screenUrl}&care_audit_notice=${notice}`
    const changeScan = (php) =>
      wordpress.php(`$scan = CareAudit\\Scan::current(); ${php}; $scan->save();`)

    await check('consent, with no code')
    await check('a refused code', withNotice('bad-code'))
    await install({ code, recipient: 'County Library', care: '1' })
    await check('consent, with care')
    await check('consent to stay connected', `${admin.screenUrl}&care_audit_connect=1`)

    await admin.start()
    // Unanswered, so that the scan stays where it is.
    await page.route(/admin-post/, () => {})
    await check('scanning')
    await page.route(/progress\.js/, (route) => route.fulfill({ body: '' }), { times: 1 })
    await check('scanning, with no script')
    await changeScan('$scan->userId = 99')
    await check('another administrator’s scan')
    await page.unroute(/admin-post/)
    await admin.open()
    await admin.press('Cancel the scan')

    await wp.scanWithBrowser(page, wordpress)
    await changeScan(`$scan->notes['paths'] = ['uploads/[name].php' => 'uploads/pat.php']`)
    await check('review')
    const phoneLink = page.locator('[data-rule=button-name] a').first()
    await check('a barrier at phone width', await phoneLink.getAttribute('href'))
    await changeScan(`$scan->sendError = 'No route to the provider.'`)
    await check('review, not delivered')
    await changeScan('$scan->mayHaveArrived = true')
    await check('review, perhaps delivered')
    await admin.open()
    await admin.press('Agree and send')
    await check('sent', withNotice('too-late'))
    await admin.press('Scan again')

    await wordpress.php(`CareAudit\\Store::write(CareAudit\\Store::REFUSAL, ['message' => 'No.']);`)
    const notices = constantsOf('notice.php').filter((notice) => notice !== 'bad-code')
    // They differ only in their words, so one screen shows them all.
    const boxes = []
    for (const notice of notices) {
      const screen = parse(await (await admin.request(withNotice(notice))).text())
      boxes.push(screen.querySelector('[data-notice]')?.outerHTML)
    }
    await check('every notice', admin.screenUrl, boxes.join(''))

    await admin.connect()
    await wp.runCron(wordpress, wp.SCAN_TAKEN)
    await check('connected')
    for (const [kind, fields] of Object.entries(TROUBLES)) {
      await wordpress.php(`${CONNECTION}->update([${fields}] + ${HEALTHY});`)
      await check(`trouble: ${kind}`)
    }
    await check('the warning on other screens', `${wordpress.adminUrl}tools.php`)
    await wordpress.php(`CareAudit\\Care\\Connection::forget();
      CareAudit\\Store::write(CareAudit\\Store::ENDING, ['message' => 'The team ended it.']);`)
    await check('trouble: ended')

    const wanted = [
      ...readdirSync('plugin/views'),
      ...notices.map((notice) => `data-notice="${notice}"`),
      ...constantsOf('trouble.php').map((kind) => `data-trouble="${kind}"`),
    ]
    expect(
      wanted.filter((one) => !seen.has(one)),
      'never checked',
    ).toEqual([])
  })
})
