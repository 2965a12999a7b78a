import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { feedRecord } from '../../../dev/harness/wordfence-feed'
import { dataOf, forms, ids, itemOf, judge } from '../../support/judging'

const FORMS = 'vulnerable-plugin:example-forms'

const withData = (edit, ...records) => judge(edit, { vulnerabilities: dataOf(...records) })

function recordFor([from, to, ...patched], details = {}) {
  const record = feedRecord(`${from} - ${to}`, details)
  const [software] = record.software
  Object.assign(software.affected_versions['* - 2.3.9'], { from_version: from, to_version: to })
  software.patched_versions = patched
  return record
}

const scored = (score, privileges) => ({
  cvss: { score, vector: `CVSS:3.1/AV:N/PR:${privileges}` },
})
const core = { type: 'core', slug: 'wordpress' }

describe('known vulnerabilities', () => {
  test('are not checked when there is no data', () => {
    const report = judge()
    expect(report.check('vulnerable-plugin').status).toBe('not_checked')
    expect(report.grade.unchecked).toEqual(['vulnerabilities'])
    expect(report.software.filter(({ safe }) => safe)).toEqual([])
  })

  test('carry their CVE, link, fix and copyright notice', () => {
    const report = withData(undefined, feedRecord('a', { cvss: { score: 5 } }), feedRecord('b'))

    expect(report.finding(FORMS)).toMatchObject({
      severity: 'critical',
      fix: 'Update Example Forms to 2.6.0.',
      vulnerabilities: [
        {
          cve: 'CVE-0000-0001',
          url: expect.stringMatching(/^https:\/\/www\.wordfence\.com\/.*\/b$/),
        },
        { id: 'a' },
      ],
    })
    expect(report.copyrights).toEqual([
      expect.objectContaining({ notice: 'Copyright Test Holder' }),
    ])
  })

  test('match by type and slug, never by name', () => {
    const others = [feedRecord('a', { slug: 'other' }), feedRecord('b', { type: 'theme' })]
    expect(withData(undefined, ...others).check('vulnerable-plugin').status).toBe('pass')
  })

  test('order 2.10 after 2.3.9', () => {
    const report = withData((signals) => (forms(signals).version = '2.10'), feedRecord('a'))
    expect(report.check('vulnerable-plugin').status).toBe('pass')
  })

  test('that no release fixes name no version to move to', () => {
    const report = withData(undefined, recordFor(['*', '*']), feedRecord('a'))

    expect(report.finding(FORMS).fix).toMatch(/^No release .* Updating closes 1 of these/)
    expect(report.finding('plugin-versions')).toBeUndefined()
  })

  test('in every release of WordPress are shown apart from one in this release', () => {
    const report = withData(undefined, recordFor(['*', '*'], core), recordFor(['*', '99'], core))

    expect(ids(report.standingVulnerabilities)).toEqual(['* - *'])
    expect(ids(report.finding('vulnerable-core:wordpress').vulnerabilities)).toEqual(['* - 99'])
  })

  test('say so when the data is old', () => {
    const report = judge(undefined, { now: new Date('2027-03-01'), vulnerabilities: dataOf() })
    expect(report.check('vulnerable-core').gaps).toEqual([
      'Our vulnerability data ends on December 24, 2026.',
    ])
  })

  test('that need no sign-in, in active software, come before higher scores that do', () => {
    const report = withData(
      (signals) => {
        signals.settings.registration_open = false
        itemOf(signals.extensions, 'example-slider').version = '1.0'
      },
      recordFor(['*', '2.3.9'], scored(9.9, 'L')),
      recordFor(['*', '1.0'], { slug: 'example-gallery', ...scored(9.8, 'N') }),
      recordFor(['*', '1.0'], { slug: 'example-slider', ...scored(7.5, 'N') }),
    )
    const order = report.findings.filter(({ group }) => group === 'vulnerabilities')

    expect(order.map(({ targets, severity }) => `${targets} ${severity}`)).toEqual([
      'plugin:example-slider high',
      'plugin:example-forms high',
      'plugin:example-gallery high',
    ])
    expect(report.software.slice(0, 3).map(({ finding }) => finding)).toEqual(ids(order))
  })
})

describe('software that shares a slug', () => {
  test.each([
    ['nobody', 'low', { vendor_updates: false }],
    ['a vendor, under another name', 'low', { vendor_updates: true, name: 'Our Forms' }],
    ['the vendor that the record names', 'critical', { vendor_updates: true }],
  ])('and is updated by %s is rated %s', (_, severity, headers) => {
    const edit = (signals) => Object.assign(forms(signals), { third_party: true, ...headers })
    const finding = withData(edit, feedRecord('a')).finding(FORMS)

    expect([finding.severity, Boolean(finding.uncertain)]).toEqual([severity, severity === 'low'])
  })

  test('with its paid edition is not sent to a version that it cannot get', () => {
    const report = withData(undefined, recordFor(['*', '7.4', '7.5']))

    expect(report.finding(FORMS)).toMatchObject({
      severity: 'low',
      uncertain: expect.stringContaining('paid edition'),
    })
    expect(JSON.stringify([report.finding(FORMS).fix, report.software])).not.toContain('7.5')
    expect(report.finding('plugin-versions').evidence).toHaveLength(1)
  })

  test('is not assumed because a record names releases that came out after the scan', () => {
    const record = recordFor(['*', '2.7', '2.8'], { published: '2099-01-01 00:00:00' })
    expect(withData(undefined, record).finding(FORMS)).toMatchObject({
      severity: 'critical',
      fix: 'Update Example Forms to 2.8.',
    })
  })

  test('with its free edition still has its own offered update counted', () => {
    const edit = (signals) => Object.assign(forms(signals), { version: '7.3', offered: '7.5' })
    const report = withData(edit, recordFor(['*', '7.4', '7.5']))

    expect(report.finding(FORMS).fix).toBe('Update Example Forms to 7.5.')
    expect(report.finding('plugin-versions').evidence).toEqual([
      'Example Forms 7.3; the latest is 7.5',
    ])
  })
})

test('no recommended version is in any record, and one is named whenever one exists', () => {
  // Releases are numbered 0 to 29, so that the test needs none of the product's own ordering.
  const release = fc.nat(29)
  const nameOf = (n) => `${1 + Math.floor(n / 15)}.${n % 15}`
  const record = fc.record({
    from: fc.oneof(fc.constant(0), release),
    length: fc.nat(12),
    isPatched: fc.boolean(),
  })
  const site = fc.record({
    isCore: fc.boolean(),
    installed: release,
    latest: fc.option(release),
    records: fc.array(record, { maxLength: 6 }),
  })
  let named = 0

  const property = fc.property(site, ({ isCore, installed, latest: drawn, records }) => {
    const latest = drawn === null ? null : Math.max(drawn, installed)
    const ranges = records.map((it) => ({ ...it, to: it.from + it.length }))
    const isClear = (n) => ranges.every(({ from, to }) => n < from || n > to)
    const feed = ranges.map(({ from, to, isPatched }) =>
      recordFor([from, to, ...(isPatched ? [to + 1] : [])].map(nameOf), isCore ? core : {}),
    )
    const report = withData(
      (signals) => {
        signals.environment.wordpress = forms(signals).version = nameOf(installed)
        itemOf(signals.listings, 'example-forms').latest = latest === null ? null : nameOf(latest)
        signals.core_release =
          latest === null
            ? { unavailable: 'wordpress_org_unreachable' }
            : { status: latest > installed ? 'insecure' : 'latest', latest: nameOf(latest) }
      },
      ...feed,
    )

    const row = report.software.find(
      ({ slug }) => slug === (isCore ? 'wordpress' : 'example-forms'),
    )
    const advice = report.findings
      .filter(({ targets }) => targets?.includes(`${row.type}:${row.slug}`))
      .flatMap(({ fix, evidence }) => [fix, ...evidence].join(' ').match(/(?<= (to|is) )\d\.\d+/g))
    const obtainable = [latest, ...ranges.map(({ to, isPatched }) => (isPatched ? to + 1 : null))]
    const safe = obtainable
      .filter((n) => n !== null && n > installed && n <= (latest ?? Infinity) && isClear(n))
      .map(nameOf)

    const recommended = [row.safe, ...advice].filter(Boolean)
    named += recommended.length
    expect(safe).toEqual(expect.arrayContaining(recommended))
    expect(row.safe !== null).toBe(safe.length > 0)
  })

  fc.assert(property, { seed: 13, numRuns: 300 })
  expect(named).toBeGreaterThan(100)
})
