import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../../../dev/harness/chromium'
import * as wp from '../../../dev/wordpress'

const { MARK } = wp
const tall = 'style="display:block;height:40px"'

const PATTERNS =
  'add banner block card cart cover date embed hero icon info item logo media more'.split(' ')

/** A menu on every page, a button that only phones show, and one that visitors never get. */
const THEME = `
  add_action('init', fn () => register_post_type('${MARK}_product', ['public' => true]));
  add_action('wp_body_open', function () {
    $item = '<li class="menu-item ${MARK}"><a href="/${MARK}" data-fault="menu" ${tall}></a></li>';
    echo '<div><header id="${MARK}"><nav class="${MARK} main-navigation"><ul>', str_repeat($item, 5), '</ul></nav></header></div>';
  }, 20);
  add_action('wp_footer', function () {
    echo is_user_logged_in() ? '<select></select>' : '';
    if (is_search()) {
      echo '<details', isset($_GET['care_audit_element']) ? '' : ' open', '><summary>More</summary><div style="overflow:hidden;width:60px;height:60px">',
        '<input type="image" src="/', get_option('picture', 'a'), '.png" data-fault="folded" style="width:60px;height:60px"></div></details>',
        '<ul><div>Stray</div></ul>';
      foreach (explode(' ', '${PATTERNS.join(' ')}') as $name) echo "<div><iframe class='$name'></iframe></div>";
    }
    if (!is_front_page()) return;
    echo '<style>@media (min-width: 600px) { .${MARK}-toggle { display: none } }</style>
      <div style="margin-top:2000px"><${MARK}-box><img src="/${MARK}.png" data-fault="image" width="40" height="40"></${MARK}-box></div>
      <div><button class="${MARK}-toggle" data-fault="phone" style="width:40px;height:40px"></button></div>';
  });`

const PRODUCT = `<!-- wp:html --><input name="${MARK}" value="é &lt;b&gt;" title="" data-fault="field"
  data-long="${'x'.repeat(5000)}"><!-- /wp:html -->`

describe.skipIf(wp.lacksWordPress())('accessibility barriers', () => {
  let site, browser, page, admin, markupOnly, markupScreen, payload, result

  const barriersOf = ({ report }, rule) =>
    report.findings.find(({ id }) => id === `axe-${rule}`)?.barriers

  async function linkFor(rule) {
    await page.goto(admin.screenUrl)
    const finding = page.locator(`[data-rule=${rule}]`)
    await finding.locator('summary').press('Enter')
    return finding.getByRole('link', { name: 'Show on the page' }).first()
  }

  const looksOf = (locator) =>
    locator.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect()
      return {
        outline: getComputedStyle(element).outlineWidth,
        inView: top >= 0 && bottom <= innerHeight,
        toolbar: document.getElementById('wpadminbar') !== null,
        width: innerWidth,
      }
    })

  beforeAll(async () => {
    site = await wp.startWordPress()
    site.configure({}, THEME)
    await site.php(`
      kses_remove_filters();
      delete_option('rewrite_rules');
      wp_insert_user(['user_login' => 'writer', 'user_pass' => 'writer', 'role' => 'editor']);
      wp_insert_post(['post_type' => '${MARK}_product', 'post_status' => 'publish',
        'post_title' => '${MARK} lamp', 'post_content' => '${PRODUCT}']);`)
    await site.installPlugin(wp.pluginZip())

    admin = await wp.signIn(site)
    await admin.scan()
    markupOnly = await wp.judge(admin.payload())
    markupScreen = admin.screen.querySelector('#care-audit-barriers').text

    browser = await launchChromium()
    page = await (await browser.newContext()).newPage()
    await wp.signInWithBrowser(page, site)
    payload = await wp.scanWithBrowser(page, site)
    result = await wp.judge(payload)
    await admin.open()
  }, 180_000)
  afterAll(() => Promise.all([browser?.close(), site?.stop()]))

  test('are sought on a product and an archive too, as a visitor, at both widths', async () => {
    const { pages } = result.scan.signals.accessibility

    expect(pages.map(({ kind }) => kind).join(' ')).toBe('home search product archive post page')
    expect(pages.filter(({ engine, phone }) => engine !== 'axe' || !phone)).toEqual([])
    expect(result.check('axe-select-name').status).toBe('pass')
    expect(result.scan).toEqual(JSON.parse(payload))
    expect(await (await fetch(site.url + pages[2].path)).text()).toContain('data-fault="field"')
  })

  test('are sought in WooCommerce’s post type before any other shop’s', async () => {
    const [id, pages] = await site.php(`
      register_post_type('product', ['public' => true, 'has_archive' => true]);
      $id = wp_insert_post(['post_type' => 'product', 'post_status' => 'publish', 'post_title' => 'Chair']);
      $pages = CareAudit\\Accessibility\\Sample::pages();
      wp_delete_post($id, true);
      return [$id, $pages];`)

    expect(pages.slice(2, 4)).toEqual([
      { kind: 'product', path: `/?p=${id}` },
      { kind: 'archive', path: '/?post_type=product' },
    ])
  })

  test('are grouped, and one that only phones have says so', () => {
    expect(barriersOf(result, 'link-name')).toMatchObject([
      { place: 'In the navigation menu', count: 5, phoneOnly: false, pages: { length: 6 } },
    ])
    expect(barriersOf(result, 'button-name')).toMatchObject([
      { phoneOnly: true, pages: [{ path: '/', label: 'Home page' }] },
    ])
  })

  test.each([
    ['link-name', 'menu'],
    ['image-alt', 'image'],
    ['button-name', 'phone'],
    ['label', 'field'],
  ])('%s has the same selectors in markup, and they match when signed in', async (rule, fault) => {
    const [{ selectors, pages }] = barriersOf(result, rule)
    expect(barriersOf(markupOnly, rule)[0].selectors).toEqual(selectors)
    expect(markupOnly.evidence(`axe-${rule}`)).toEqual(result.evidence(`axe-${rule}`))

    await page.goto(site.url + pages[0].path)
    expect(await page.locator('#wpadminbar').count()).toBe(1)
    expect(selectors).not.toEqual([])
    for (const selector of selectors) {
      expect(await page.locator(selector).getAttribute('data-fault'), selector).toBe(fault)
    }
  })

  test('are listed with their page’s title and a bounded excerpt of markup', async () => {
    for (const text of [markupScreen, admin.screen.querySelector('#care-audit-barriers').text]) {
      expect(text).toContain(`${MARK} lamp`)
      expect(text).toContain(`<input name="${MARK}" value="é `)
      expect(text).toMatch(/"x{100,240}…/)
    }
    await (await linkFor('link-name')).waitFor()
    expect(await wp.screenProblems(page)).toEqual([])
  })

  test('keep titles and markup out of the payload, the saved file and every request', async () => {
    const saved = await (await admin.submit('Save as a file')).text()
    const requests = site.requestsByPlugin()
    const leaving = requests.filter(({ url }) => !url.startsWith(site.url))
    expect(JSON.parse(saved).signals).toEqual(result.scan.signals)

    for (const text of [payload, saved, markupOnly.scan, leaving, requests.map((it) => it.body)]) {
      expect(JSON.stringify(text)).not.toMatch(/zqmark|data-fault|lamp|Sample Page/i)
    }
  })

  test('open on the visitor’s page, outlined and in view', async () => {
    await (await linkFor('image-alt')).press('Enter')

    await expect
      .poll(() => looksOf(page.locator('[data-fault=image]')))
      .toEqual({ outline: '4px', inView: true, toolbar: false, width: 1280 })
  })

  test('have the report’s titles and order, with a post’s own page first', () => {
    const titles = admin.screen.querySelectorAll('[data-rule] summary strong').map((it) => it.text)
    const findings = result.report.findings.filter(({ group }) => group === 'accessibility')

    expect(titles).toEqual(findings.map(({ title }) => title))
    expect(titles).toContain('Lists hold things other than items')
    expect(admin.screen.querySelector('[data-rule=link-name] .care-audit-page').text).toContain(
      'lamp',
    )
  })

  test('are all counted, past the limit on patterns', () => {
    for (const scan of [result, markupOnly]) {
      const counts = barriersOf(scan, 'frame-title').map(({ count }) => count)
      expect(counts).toEqual([...Array(11).fill(1), PATTERNS.length - 11])
    }
  })

  test('are each recognized by their markup, however it was cut', async () => {
    for (const rule of ['link-name', 'label', 'list']) {
      await page.goto(admin.screen.querySelector(`[data-rule=${rule}] a`).attributes.href)
      await page.locator('care-audit-outline').waitFor({ state: 'attached' })
    }
  })

  test('are unfolded and outlined above their wrapper, unless another took their place', async () => {
    const { href } = admin.screen.querySelector('[data-rule=input-image-alt] a').attributes
    const [element, box] = ['[data-fault=folded]', 'care-audit-outline'].map((it) =>
      page.locator(it),
    )
    await page.goto(href)
    await element.waitFor()
    await expect
      .poll(async () => (await box.boundingBox()).y - (await element.boundingBox()).y)
      .toBeCloseTo(0, 1)

    const id = await site.php(`update_option('picture', 'b');
      return wp_insert_post(['post_status' => 'publish', 'post_title' => 'A newer post']);`)
    onTestFinished(() => site.php(`delete_option('picture'); wp_delete_post(${id}, true);`))
    await page.goto(href)
    await page.getByRole('alert').getByText('This page has changed since the scan').waitFor()
    expect(await box.count()).toBe(0)
    const withoutScripts = await (await admin.request(href)).text()
    expect(withoutScripts).toContain('This page may have changed')
    expect(withoutScripts).not.toContain('#c9005a')
  })

  test('open at phone width where only phones have them', async () => {
    await (await linkFor('button-name')).click()
    const frame = page.frameLocator('[title="Home page, at phone width"]')

    await expect
      .poll(() => looksOf(frame.locator('[data-fault=phone]')))
      .toEqual({ outline: '4px', inView: true, toolbar: false, width: 375 })
    expect(await wp.screenProblems(page)).toEqual([])
  })

  test('are outlined without JavaScript, and for administrators only', async () => {
    const { href } = admin.screen.querySelector('[data-rule=image-alt] a').attributes
    const [selector] = barriersOf(result, 'image-alt')[0].selectors
    const editor = await wp.signIn(site, { ...wp.ADMIN, login: 'writer', password: 'writer' })

    expect(await (await admin.request(href)).text()).toContain(`${selector}{outline:`)
    expect((await editor.request(href)).status).toBe(403)
    expect((await fetch(href)).url).toContain('wp-login.php')
    const ofOtherScan = href.replace(result.scan.scan_id, markupOnly.scan.scan_id)
    expect(await (await admin.request(ofOtherScan)).text()).toContain('That link needs its scan')
  })

  test('are stored within bounds, and lose selectors that a page could have forged', async () => {
    const [barriers, elements, selectors] = await site.php(`
      $element = fn ($selector) => ['selector' => $selector, 'markup' => str_repeat('é', 9999)];
      $elements = array_map($element, ['a.${MARK}', 'a{}</style>', ...array_fill(0, 9, 'nav a')]);
      $found = array_map(fn ($n) => ['rule' => "rule-$n", 'elements' => $elements], range(1, 999));
      $scan = new CareAudit\\Scan();
      CareAudit\\Accessibility\\Barriers::note($scan, 0, CareAudit\\Accessibility\\Barriers::clean($found));
      $kept = array_merge(...array_column($scan->notes['barriers'][0], 'elements'));
      return [count($scan->notes['barriers'][0]), array_unique(array_map('mb_strlen', array_column($kept, 'markup'))),
        array_unique(array_column($kept, 'selector'))];`)

    expect([barriers, elements, selectors]).toEqual([80, [241], ['nav a']])
  })

  test('are shown with the real paths of files whose names were blanked', async () => {
    await site.php(`
      $scan = CareAudit\\Scan::current();
      $scan->notes['paths'] = ['uploads/[name].php' => 'uploads/<i>${MARK}.php'];
      $scan->save();`)
    await admin.open()

    expect(admin.screen.querySelector('details:not([open]) dl').text).toContain(`/<i>${MARK}.php`)
    expect(admin.payload()).toBe(payload)
    expect(site.pluginErrors()).toEqual([])
  })
})
