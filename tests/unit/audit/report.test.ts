import axe from 'axe-core'
import { describe, expect, test } from 'vitest'
import { advisoriesOf, wordfenceRecord } from '~/features/audit/feed/wordfence-record'
import { buildReport } from '~/features/audit/report/build-report'
import { gradeOf } from '~/features/audit/report/grade'
import { accessibilityRules } from '~/features/audit/rules/accessibility'
import { TENTATIVE_AXE_RULES } from '~/features/audit/rules/axe-rules'
import { GROUPS } from '~/features/audit/rules/groups'
import { WCAG_CRITERIA } from '~/features/audit/rules/wcag-criteria'
import { scanWith } from '../../support/scans'
import { feedRecord } from '../../support/wordfence-feed'

const now = new Date('2026-12-25T10:00:00Z')

const dataOf = (...records) => ({
  summary: { source: 'Test', records: records.length, dataDate: '2026-12-24', loadedAt: '' },
  advisories: records.flatMap((record) => advisoriesOf(wordfenceRecord.parse(record))),
})

function judge(edit?, context = {}) {
  const report = buildReport(scanWith(edit), { now, vulnerabilities: null, ...context })
  return {
    ...report,
    check: (id) => report.checks.find((check) => check.id === id),
    finding: (id) => report.findings.find((finding) => finding.id === id),
  }
}

const forms = (signals) => signals.extensions.items.find(({ slug }) => slug === 'example-forms')
const ids = (findings) => findings.map(({ id }) => id)

describe('the rules', () => {
  test('have ids of their own, and at least 45 are about security and upkeep', () => {
    const all = GROUPS.flatMap(({ rules }) => ids(rules))
    expect(new Set(all).size).toBe(all.length)
    expect(all.length - accessibilityRules.length).toBeGreaterThanOrEqual(45)
  })

  test('match the A and AA rules of the bundled axe-core, criterion for criterion', () => {
    const tagOf = (criterion) => `wcag${criterion.replaceAll('.', '')}`
    const known = Object.keys(WCAG_CRITERIA).map(tagOf)
    const theirs = axe.getRules(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    const tentative = theirs.filter(({ tags }) => /experimental|deprecated/.test(tags.join()))

    expect(
      Object.fromEntries(accessibilityRules.map((it) => [it.id, it.criteria.map(tagOf)])),
    ).toEqual(
      Object.fromEntries(
        theirs.map(({ ruleId, tags }) => [
          `axe-${ruleId}`,
          tags.filter((it) => known.includes(it)),
        ]),
      ),
    )
    expect(TENTATIVE_AXE_RULES).toEqual(tentative.map(({ ruleId }) => ruleId))
  })

  test('leave 32 of the 55 criteria to a person, and more where no browser ran', () => {
    const noBrowser = (signals) =>
      signals.accessibility.pages.forEach((page) =>
        Object.assign(page, { passed: [], violations: [] }),
      )
    expect(judge().manualCriteria).toHaveLength(32)
    expect(judge(noBrowser).manualCriteria).toHaveLength(55)
  })

  test('pass nothing that a scan has no signal for', () => {
    const report = judge(
      (signals) => {
        for (const name of Object.keys(signals)) signals[name] = { unavailable: 'crashed' }
      },
      { vulnerabilities: dataOf() },
    )

    expect(ids(report.checks)).toEqual(ids(judge().checks))
    expect(report.checks.length).toBeGreaterThan(45)
    expect(
      report.checks.filter(({ status, gaps }) => status !== 'not_checked' || !gaps[0]),
    ).toEqual([])
    expect(report.grade.overall).toBeNull()
  })

  test.each([
    ['php-support', { php: '7.2.34' }, 'fail', 'high'],
    ['php-support', { php: '8.1.30' }, 'fail', 'high'],
    ['php-support', { php: '8.2.0' }, 'fail', 'medium'],
    ['php-support', { php: '8.4.1' }, 'pass', undefined],
    ['php-support', { php: '9.0.0' }, 'not_checked', undefined],
    ['database-support', { database: 'mysql', database_version: '8.0.36' }, 'fail', 'medium'],
    ['database-support', { database_version: '10.9.8' }, 'fail', 'medium'],
    ['database-support', { database_version: '10.11.6' }, 'pass', undefined],
  ])('%s with %j is %s', (id, environment, status, severity) => {
    const report = judge((signals) => Object.assign(signals.environment, environment))
    expect([report.check(id).status, report.finding(id)?.severity]).toEqual([status, severity])
  })

  test('offline, an update that WordPress already knows of is still reported', () => {
    const report = judge((signals) => {
      signals.listings = { unavailable: 'wordpress_org_unreachable' }
      forms(signals).offered = '3.0'
    })
    expect(report.finding('plugin-versions').evidence).toEqual([
      'Example Forms 2.3.1; the latest is 3.0',
    ])
    expect(report.check('theme-versions').status).toBe('not_checked')
  })

  test.each([
    ['expired-transients', 'upkeep', { expired_transients: 501 }],
    ['object-cache', 'upkeep', { posts: 1001 }],
    ['opcache', 'upkeep', { opcache: false }],
  ])('%s fails on %s with %j', (id, signal, changes) => {
    expect(judge().check(id).status).toBe('pass')
    expect(judge((signals) => Object.assign(signals[signal], changes)).check(id).status).toBe(
      'fail',
    )
  })
})

describe('known vulnerabilities', () => {
  const withData = (edit, ...records) => judge(edit, { vulnerabilities: dataOf(...records) })

  test('are not checked when there is no data', () => {
    const report = judge()
    expect(report.check('vulnerable-plugin').status).toBe('not_checked')
    expect(report.grade.unchecked).toEqual(['vulnerabilities'])
  })

  test('carry their CVE, link, fix and copyright notice', () => {
    const report = withData(undefined, feedRecord('a', { cvss: { score: 5 } }), feedRecord('b'))

    expect(report.finding('vulnerable-plugin:example-forms')).toMatchObject({
      severity: 'critical',
      fix: 'Update Example Forms to 2.4.0 or later.',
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

  test('that have no patch do not advise an update', () => {
    const record = feedRecord('a')
    record.software[0].patched_versions = []
    expect(withData(undefined, record).finding('vulnerable-plugin:example-forms').fix).toMatch(
      /^No release/,
    )
  })

  test('in every release of WordPress are shown apart from one in this release', () => {
    const [always, ours] = ['*', '6.2'].map((to_version) => {
      const record = feedRecord(to_version, { type: 'core', slug: 'wordpress' })
      record.software[0].affected_versions['* - 2.3.9'].to_version = to_version
      return record
    })
    const report = withData(undefined, always, ours)

    expect(ids(report.standingVulnerabilities)).toEqual(['*'])
    expect(ids(report.finding('vulnerable-core:wordpress').vulnerabilities)).toEqual(['6.2'])
  })

  test('say so when the data is old', () => {
    const report = judge(undefined, { now: new Date('2027-03-01'), vulnerabilities: dataOf() })
    expect(report.check('vulnerable-core').gaps).toEqual([
      'Our vulnerability data ends on December 24, 2026.',
    ])
  })
})

test.each([
  [[], [], 100, 'A'],
  [['high', 'low'], [], 89, 'B'],
  [['low'], ['high', 'high', 'medium'], 79, 'C'],
  [['critical'], [], 65, 'D'],
  [['critical', 'critical', 'critical'], [], 27, 'F'],
])(
  'security findings %j and accessibility findings %j score %d',
  (security, access, points, letter) => {
    const checks = ['malware', 'accessibility'].map((group) => ({ group, status: 'pass' }))
    const findings = [
      ...security.map((severity) => ({ group: 'malware', severity })),
      ...access.map((severity) => ({ group: 'accessibility', severity })),
    ]
    expect(gradeOf(checks, findings).overall).toEqual({ points, letter })
  },
)

test('the plan dates every finding once, the worst first', () => {
  const { plan, findings } = judge()

  expect(plan.map(({ due }) => due)).toEqual(['2026-12-26', '2027-01-01', '2027-01-24'])
  expect(plan.flatMap((phase) => phase.findings)).toEqual(ids(findings))
  expect(plan[0].findings).toContain('backdoors')
  expect(plan[2].findings).toContain('hsts')
})

test('a barrier is not called fixed because its page left the sample', () => {
  const { changes } = judge((signals) => signals.accessibility.pages.pop(), { previous: judge() })

  expect(changes.fixed).toEqual([])
  expect(ids(changes.notRechecked)).toContain('axe-image-alt')
})

test('a second scan tells fixed from new, changed and merely unseen', () => {
  const { changes } = judge(
    (signals) => {
      signals.settings.file_editing = false
      signals.settings.errors_shown = true
      signals.suspect_files.backdoors = { count: 1, items: ['another.php'] }
      signals.endpoints.xmlrpc = null
      signals.listings.items.find(({ state }) => state === 'closed').state = 'unreachable'
    },
    { previous: judge() },
  )

  expect(ids(changes.fixed)).toEqual(['file-editing'])
  expect(ids(changes.new)).toEqual(['errors-shown'])
  expect(ids(changes.changed)).toEqual(['backdoors'])
  expect(ids(changes.notRechecked)).toEqual(['closed-extensions', 'xmlrpc'])
})
