// The plugin says where an element is in two languages. Both answer to this table.
import { execFileSync } from 'node:child_process'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium } from '../../../dev/harness/chromium'
import { lacks, tools } from '../../../dev/wordpress'
import { judge } from '../../support/judging'

const nested = (depth, inner) => '<div>'.repeat(depth) + inner + '</div>'.repeat(depth)

/**
 * A name, the body's markup, and the place, pattern and selector of the element that has `here`.
 * A sixth item is PHP's selector, where libxml builds another tree than a browser does.
 */
const CASES = [
  ['a landmark itself', '<main here></main>', 'content', 'main', 'main'],
  ['the only one in a landmark', '<main><p><a here></a></p></main>', 'content', 'main a', 'main a'],
  ['a menu in the header', '<header><nav><a here></a></nav></header>', 'menu', 'nav a', 'nav a'],
  ['a menu in the footer', '<footer><nav><a here></a></nav></footer>', 'footer', 'nav a', 'nav a'],
  [
    'a header in an article',
    '<article><header><a here></a></header></article>',
    'content',
    'header a',
    'header a',
  ],
  ['the header', '<header><a here></a></header>', 'header', 'header a', 'header a'],
  [
    'a place by role',
    '<div role="complementary"><a here></a></div>',
    'sidebar',
    'a',
    'body > div:not(#wpadminbar) a',
  ],
  [
    'a place by id',
    '<div id="colophon"><a here></a></div>',
    'footer',
    'div#colophon a',
    'div#colophon a',
  ],
  [
    'a place by class',
    '<div class="pat\n widget-area"><a here></a></div>',
    'sidebar',
    'a',
    'body > div:not(#wpadminbar) a',
  ],
  [
    'a common class',
    '<p><a class="pat-smith btn_primary" here></a></p>',
    'other',
    'a.btn_primary',
    'a.btn_primary',
  ],
  [
    'an id before a class',
    '<p><a id="logo" class="link" here></a></p>',
    'other',
    'a#logo',
    'a#logo',
  ],
  [
    'names that could be a person’s',
    '<p id="pat"><a class="menu-pat Menu" here></a></p>',
    'other',
    'a',
    'body > p a',
  ],
  [
    'a custom element',
    '<main><p></p><pat-box here></pat-box></main>',
    'content',
    'main *',
    'main > *:nth-child(2)',
  ],
  [
    'a form with a field named id',
    '<form id="search"><input name="id" here></form>',
    'other',
    'form#search input',
    'form#search input',
  ],
  [
    'one of several siblings',
    '<nav><ul><li><a></a></li><li><a here></a></li></ul></nav>',
    'menu',
    'nav a',
    'nav li:nth-of-type(2) > a',
  ],
  [
    'one of several with a class',
    '<main><p></p><p class="card"></p><p class="card" here></p></main>',
    'content',
    'main p.card',
    'main > p.card:nth-of-type(3)',
  ],
  [
    'a landmark that repeats',
    '<header><nav><a></a></nav></header><footer><nav><a here></a></nav></footer>',
    'footer',
    'nav a',
    'footer a',
  ],
  [
    'an id that repeats',
    '<main><p id="card"></p><p id="card" here></p></main>',
    'content',
    'main p#card',
    'main > p#card:nth-of-type(2)',
  ],
  [
    'a later div of the body',
    '<div></div><p></p><div><a here></a></div>',
    'other',
    'a',
    'body > div:nth-child(2 of div:not(#wpadminbar)) a',
  ],
  [
    'a later section of the body',
    '<section></section><section here></section>',
    'other',
    'section',
    'body > section:nth-of-type(2)',
  ],
  [
    'a position eight steps up',
    `<main><div></div>${nested(7, '<a></a>')}${nested(7, '<a here></a>')}</main>`,
    'content',
    'main a',
    `main > div:nth-of-type(3)${' > div'.repeat(6)} > a`,
  ],
  [
    'a table with its tbody',
    '<main><table><tbody><tr><td></td></tr><tr><td here></td></tr></tbody></table></main>',
    'content',
    'main td',
    'main tr:nth-of-type(2) > td',
  ],
  [
    'a table with no tbody',
    '<main><table><tr><td></td></tr></table><table><tr><td here></td></tr></table></main>',
    'content',
    'main td',
    'main > table:nth-of-type(2) > tbody > tr > td',
    'main > table:nth-of-type(2) tr > td',
  ],
].map(([name, body, place, pattern, selector, inPhp = selector]) => ({
  name,
  html: `<!doctype html><html><head><title>A page</title></head><body>${body}</body></html>`,
  expected: { place, pattern, selector },
  inPhp,
}))

CASES.push(
  ...['html', 'title', 'body'].map((tag) => ({
    name: `the ${tag} element`,
    html: CASES[0].html.replace(' here', '').replace(`<${tag}>`, `<${tag} here>`),
    expected: { place: 'document', pattern: tag, selector: tag },
    inPhp: tag,
  })),
)

/** Parses each page as the markup rules do, and cleans each answer as a scan does. */
const LOCATE = `
  namespace CareAudit\\Accessibility;
  define('ABSPATH', '/');
  require 'plugin/src/autoload.php';
  $parse = \\Closure::bind(static fn ($html) => StaticRules::parse($html), null, StaticRules::class);
  $found = [];
  foreach (json_decode(stream_get_contents(STDIN), true) as $case) {
    $xpath = $parse($case['html']);
    [$locator, $node] = [new Locator($xpath), $xpath->query('//*[@here]')[0]];
    $found[$case['name']] = [
      'located' => ['place' => $locator->place($node), 'pattern' => $locator->pattern($node),
        'selector' => $locator->selector($node)],
      'cleaned' => Barriers::forPayload(Barriers::clean([$case['expected'] + ['rule' => 'blink',
        'elements' => [$case['expected'], ['selector' => $case['inPhp']]]]])),
    ];
  }
  echo json_encode(['vocabulary' => Vocabulary::lists(), 'found' => $found]);`

describe.skipIf(lacks('php'))('where an element is', () => {
  let browser, page, php

  beforeAll(async () => {
    const input = JSON.stringify(CASES)
    php = JSON.parse(execFileSync(tools.php, ['-r', LOCATE], { input, encoding: 'utf8' }))
    browser = await launchChromium()
    page = await browser.newPage()
  })
  afterAll(() => browser?.close())

  test.each(CASES)('$name', async ({ name, html, expected, inPhp }) => {
    await page.setContent(html)
    await page.addScriptTag({ path: 'plugin/assets/locate.js' })
    const inBrowser = await page.evaluate((vocabulary) => {
      const { place, pattern, selector } = window.careAuditLocator(vocabulary)
      const node = document.querySelector('[here]')
      return { place: place(node), pattern: pattern(node), selector: selector(node) }
    }, php.vocabulary)

    expect(inBrowser, 'JavaScript').toEqual(expected)
    const { located, cleaned } = php.found[name]
    expect(located, 'PHP').toEqual({ ...expected, selector: inPhp })

    const matches = await page.evaluate(
      (selectors) => {
        document.body.insertAdjacentHTML('afterbegin', '<div id="wpadminbar"><a></a></div>')
        return selectors.map((css) =>
          [...document.querySelectorAll(css)].map((node) => node.hasAttribute('here')),
        )
      },
      [expected.selector, inPhp],
    )
    expect(matches, 'with the toolbar').toEqual([[true], [true]])

    const { place, pattern, selector } = expected
    const selectors = [selector, inPhp]
    expect(cleaned, 'the payload').toEqual([{ rule: 'blink', place, pattern, count: 1, selectors }])
    const report = judge(({ accessibility }) => accessibility.pages[0].violations.push(...cleaned))
    expect(report.finding('axe-blink').barriers, 'the server').toMatchObject([
      { place: expect.stringMatching(/^In the /), selectors: [...new Set(selectors)] },
    ])
  })
})
