import { expect, test } from 'vitest'
import { gradeOf } from '~/features/audit/report/grade'
import { feedRecord } from '../../../dev/harness/wordfence-feed'
import { dataOf, judge } from '../../support/judging'

const passed = ['malware', 'accessibility', 'upkeep'].map((group) => ({ group, status: 'pass' }))
const findingsIn = (group, severities) => severities.map((severity) => ({ group, severity }))

test.each([
  [[], [], 100, 'A'],
  [['high'], [], 89, 'B'],
  [Array(20).fill('low'), [], 95, 'A'],
  [['low'], ['high', 'high', 'medium'], 79, 'C'],
  [['critical'], [], 65, 'D'],
  [['critical', 'critical', 'critical'], [], 27, 'F'],
])('security %j and accessibility %j score %d', (security, access, points, letter) => {
  const findings = [...findingsIn('malware', security), ...findingsIn('accessibility', access)]
  expect(gradeOf(passed, findings).overall).toEqual({ points, letter })
})

test('a break-in is an F by itself', () => {
  const findings = [{ group: 'malware', severity: 'critical', breakIn: true }]
  expect(gradeOf(passed, findings).overall.letter).toBe('F')
})

test('upkeep does not lower security', () => {
  expect(gradeOf(passed, findingsIn('upkeep', ['medium', 'low'])).security.points).toBe(100)
})

test('one cause is charged once', () => {
  const report = judge(undefined, { vulnerabilities: dataOf(feedRecord('a')) })
  const repeats = report.findings.filter(({ sameCauseAs }) => sameCauseAs)

  expect(Object.fromEntries(repeats.map((it) => [it.id, it.sameCauseAs]))).toMatchObject({
    'plugin-versions': 'vulnerable-plugin:example-forms',
    'plugin-added': 'backdoors',
    'core-unknown': 'obfuscated-code',
    'root-unknown': 'admin-tools',
    'open-registration': 'default-role',
    nosniff: 'hsts',
  })
  const first = { group: 'malware', severity: 'high' }
  expect(gradeOf(passed, [first, { ...first, sameCauseAs: 'a' }])).toEqual(gradeOf(passed, [first]))
})

test('accessibility gets no letter when most of its rules, or most pages, went untested', () => {
  const untested = { engine: 'none', violations: [], passed: [], undecided: [] }
  const fewRules = judge(({ accessibility }) => {
    accessibility.pages = [
      { kind: 'home', path: '/', browser_problem: 'no_javascript', ...untested },
    ]
    Object.assign(accessibility.pages[0], { engine: 'static', passed: ['image-alt', 'label'] })
  })
  const fewPages = judge(({ accessibility: { pages } }) => {
    for (const [n, { kind, path }] of pages.entries()) {
      if (n > 0) pages[n] = { kind, path, browser_problem: 'failed', ...untested }
    }
  })

  expect(judge().grade.accessibility).not.toBeNull()
  for (const { grade } of [fewRules, fewPages]) {
    expect(grade).toMatchObject({ accessibility: null, overall: grade.security })
  }
})

test('accessibility alone is no grade for the site', () => {
  const { grade } = judge((signals) => {
    for (const name of Object.keys(signals)) {
      if (!['accessibility', 'settings'].includes(name)) signals[name] = { unavailable: 'error' }
    }
  })
  expect(grade).toMatchObject({ security: null, overall: null, accessibility: expect.anything() })
})
