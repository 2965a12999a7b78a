import axe from 'axe-core'
import { describe, expect, test } from 'vitest'
import { criteria } from '~/content/wcag-criteria'
import { accessibilityRules } from '~/features/audit/rules/accessibility'
import { TENTATIVE_AXE_RULES } from '~/features/audit/rules/axe-rules'
import { GROUPS } from '~/features/audit/rules/groups'
import { dataOf, forms, ids, judge } from '../../support/judging'

describe('the rules', () => {
  test('have ids of their own, and at least 45 are about security and upkeep', () => {
    const all = GROUPS.flatMap(({ rules }) => ids(rules))
    expect(new Set(all).size).toBe(all.length)
    expect(all.length - accessibilityRules.length).toBeGreaterThanOrEqual(45)
  })

  test('match the A and AA rules of the bundled axe-core, criterion for criterion', () => {
    const tagOf = (criterion) => `wcag${criterion.replaceAll('.', '')}`
    const known = criteria.map(({ number }) => tagOf(number))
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
        Object.assign(page, { passed: [], violations: [], phone: undefined }),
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
    ['php-support', { php: '8.2.0' }, 'fail', 'low'],
    ['php-support', { php: '8.4.1' }, 'pass', undefined],
    ['php-support', { php: '9.0.0' }, 'not_checked', undefined],
    ['database-support', { database: 'mysql', database_version: '8.0.36' }, 'fail', 'medium'],
    ['database-support', { database_version: '10.9.8' }, 'fail', 'medium'],
    ['database-support', { database_version: '10.11.6' }, 'pass', undefined],
    ['database-support', { database_version: '12.1.2' }, 'fail', 'medium'],
    ['database-support', { database_version: '12.3.1' }, 'pass', undefined],
    ['database-support', { database: 'mysql', database_version: '9.4.0' }, 'fail', 'medium'],
    ['database-support', { database: 'mysql', database_version: '9.7.0' }, 'pass', undefined],
    ['database-support', { database: 'sqlite', database_version: '' }, 'not_checked', undefined],
    ['database-support', { database: 'mysql', database_version: '5.5' }, 'not_checked', undefined],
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

test('the plan dates every finding once, the worst first', () => {
  const { plan, findings } = judge()

  expect(plan.map(({ due }) => due)).toEqual(['2026-12-26', '2027-01-01', '2027-01-24'])
  expect(plan.flatMap((phase) => phase.findings)).toEqual(ids(findings))
  expect(plan[0].findings).toContain('backdoors')
  expect(plan[2].findings).toContain('hsts')
})

test.each([
  ['2026-10-01', '2026-12-24', 'high'],
  ['2026-10-10', '2027-01-08', 'medium'],
  ['2026-10-11', '2027-01-09', undefined],
  ['2026-12-22', '2026-12-28', undefined],
])('a certificate from %s to %s is rated %s', (issued_on, expires_on, severity) => {
  const report = judge((signals) => {
    signals.settings.https = true
    signals.transport.certificate = { issued_on, expires_on }
  })
  expect(report.finding('certificate')?.severity).toBe(severity)
})

test('a theme that wordpress.org does not list is not passed as never withdrawn', () => {
  expect(judge().check('closed-extensions').gaps).toEqual([
    expect.stringContaining('does not list the theme Example Landing'),
  ])
})

test('the reason for missing listings is the one that the scan gave', () => {
  const report = judge((signals) => {
    signals.listings = { unavailable: 'crashed' }
    forms(signals).offered = '3.0'
  })
  expect(report.check('plugin-versions').gaps).toEqual([expect.stringMatching(/^PHP stopped/)])
})

test('two-step sign-in passes only when every administrator has it', () => {
  const statusWith = (enrolled) =>
    judge((signals) => (signals.accounts.two_step_administrators = enrolled)).check(
      'two-step-sign-in',
    ).status
  expect([0, 1, 4].map(statusWith)).toEqual(['fail', 'fail', 'pass'])
})

test('packed code is a sign of a break-in only where no vendor can account for it', () => {
  const packed = (kind) =>
    judge(({ suspect_files: files }) => {
      files.obfuscated = files.obfuscated_by_vendor = { count: 0, items: [] }
      files[kind] = { count: 1, items: ['a.php'] }
    }).finding('obfuscated-code')

  expect(packed('obfuscated')).toMatchObject({ severity: 'critical', breakIn: true })
  expect(packed('obfuscated_by_vendor')).toMatchObject({ severity: 'high' })
  expect(packed('obfuscated_by_vendor').breakIn).toBeUndefined()
})
