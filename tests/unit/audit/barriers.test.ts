import { describe, expect, test } from 'vitest'
import { buildReport } from '~/features/audit/report/build-report'
import { checkScan } from '~/features/audit/scan/read-scan.server'
import { scanWith } from '../../../dev/harness/scans'

const RULE = 'link-name'
const ID = `axe-${RULE}`

const inMenu = { rule: RULE, place: 'menu', pattern: 'nav a', count: 4, selectors: ['nav a'] }
const inContent = (pattern) => ({ ...inMenu, place: 'content', pattern, selectors: [pattern] })

const results = (violations) => ({
  violations,
  passed: violations.length > 0 ? [] : [RULE],
  undecided: [],
})

const markupPage = (violations = [], path = '/') => ({
  kind: path === '/' ? 'home' : 'page',
  path,
  engine: 'static',
  browser_problem: 'no_javascript',
  ...results(violations),
})

const desktopPage = (violations = [], path = '/') => ({
  ...markupPage(violations, path),
  engine: 'axe',
  browser_problem: null,
})

const browserPage = ({ desktop = [], phone = [], inMarkup = false, path = '/' } = {}) => ({
  ...desktopPage(desktop, path),
  phone: phone && results(phone),
  markup: inMarkup ? { failed: [RULE], passed: [] } : { failed: [], passed: [RULE] },
})

function reportOn(pages, previous?) {
  const payload = scanWith((signals) => (signals.accessibility = { pages }))
  const { scan } = checkScan(JSON.parse(JSON.stringify(payload)))
  return buildReport(scan, { now: new Date(), vulnerabilities: null, previous })
}

const findingOn = (pages) => reportOn(pages).findings.find(({ id }) => id === ID)

describe('barriers', () => {
  const paths = Array.from({ length: 10 }, (_, index) => `/?page_id=${index + 1}`)

  test('one menu fault on ten pages, at two widths, is one barrier', () => {
    const { barriers, evidence } = findingOn(
      paths.map((path) => browserPage({ desktop: [inMenu], phone: [inMenu], path })),
    )

    expect(evidence).toEqual(['In the navigation menu'])
    expect(barriers).toEqual([
      {
        place: 'In the navigation menu',
        selectors: ['nav a'],
        count: 4,
        phoneOnly: false,
        pages: paths.map((path, index) => ({ path, label: `Page ${index + 1}` })),
      },
    ])
  })

  test('are told apart by place, by pattern and by width, the most widespread first', () => {
    const { barriers } = findingOn([
      browserPage({ desktop: [inContent('main a'), inContent('form a')], phone: [inMenu] }),
      browserPage({ desktop: [inContent('form a')], path: paths[0] }),
    ])

    expect(barriers.map((it) => [it.selectors[0], it.pages.length, it.phoneOnly])).toEqual([
      ['form a', 2, false],
      ['main a', 1, false],
      ['nav a', 1, true],
    ])
    expect(barriers[0].pages.map(({ label }) => label)).toEqual(['Page 1', 'Home page'])
  })

  test('a gap names its pages by their labels', () => {
    const undecided = { ...browserPage({ path: paths[4] }), undecided: [RULE] }
    const { gaps } = reportOn([browserPage(), undecided]).checks.find(({ id }) => id === ID)

    expect(gaps).toEqual(['The result on Page 5 needs a person’s judgment.'])
  })

  test.each([
    '//other.example/',
    '/\\other.example',
    '/\t/other.example',
    '@other.example',
    '.other.example',
    'https://other.example/',
    'javascript:alert(1)',
  ])('the path %j stays on the site’s origin', (given) => {
    const origin = 'https://clinic.example'
    const [{ path }] = findingOn([desktopPage([inMenu], given)]).barriers[0].pages

    expect([new URL(origin + path).origin, new URL(path, origin).origin]).toEqual([origin, origin])
  })
})

describe('a comparison', () => {
  const everywhere = browserPage({ desktop: [inMenu], phone: [inMenu], inMarkup: true })
  const scriptMade = browserPage({ desktop: [inMenu], phone: [inMenu] })
  const phoneOnly = browserPage({ phone: [inMenu] })
  const hiddenByStyle = browserPage({ inMarkup: true })
  const undecided = { ...browserPage(), undecided: [RULE] }
  const otherPage = browserPage({ path: '/?page_id=2' })
  const moved = browserPage({ desktop: [{ ...inMenu, count: 9, selectors: ['nav li > a'] }] })
  const spread = browserPage({ desktop: [inMenu, inContent('main a')] })

  test.each([
    ['a fix seen by the browser', everywhere, browserPage(), ['fixed']],
    ['a fix seen in markup', markupPage([inMenu]), markupPage(), ['fixed']],
    ['markup, a fix, then the browser', markupPage([inMenu]), browserPage(), ['fixed']],
    ['a fix that only the browser can see', everywhere, hiddenByStyle, ['fixed']],
    ['a fix at desktop width', desktopPage([inMenu]), browserPage(), ['fixed']],
    ['a script’s barrier, then no browser', scriptMade, markupPage(), ['notRechecked']],
    ['markup that the browser overrules', markupPage([inMenu]), hiddenByStyle, ['notRechecked']],
    ['a phone’s barrier, then a desktop', phoneOnly, desktopPage(), ['notRechecked']],
    ['a phone test that failed', phoneOnly, browserPage({ phone: null }), ['notRechecked']],
    ['a result that is now undecided', scriptMade, undecided, ['notRechecked']],
    ['a page that left the sample', everywhere, otherPage, ['notRechecked']],
    ['a barrier that the browser would have seen', browserPage(), scriptMade, ['new']],
    ['a barrier that markup would have shown', markupPage(), everywhere, ['new']],
    ['new markup, with no browser', browserPage(), markupPage([inMenu]), ['new']],
    ['a script’s barrier, after no browser', markupPage(), scriptMade, ['firstSeen']],
    ['a phone’s barrier, after a desktop', desktopPage(), phoneOnly, ['firstSeen']],
    ['markup that the browser had overruled', hiddenByStyle, markupPage([inMenu]), ['firstSeen']],
    ['a page that joined the sample', otherPage, everywhere, ['firstSeen']],
    ['the same barrier in other positions', scriptMade, moved, []],
    ['a second barrier of the same rule', scriptMade, spread, ['changed']],
  ])('of %s', (_, before, after, expected) => {
    const { changes } = reportOn([after], reportOn([before]))
    const lists = ['fixed', 'notRechecked', 'new', 'firstSeen', 'changed']

    expect(lists.filter((list) => changes[list].some(({ id }) => id === ID))).toEqual(expected)
  })

  test('with a report that has no barriers sees no change in the same pages', () => {
    const previous = reportOn([scriptMade])
    const finding = previous.findings.find(({ id }) => id === ID)
    Object.assign(finding, { barriers: undefined, evidence: ['Home page /: 4 elements'] })
    previous.scope.plugin = '1.0.0'

    expect(reportOn([scriptMade], previous).changes.changed).toEqual([])
  })
})
