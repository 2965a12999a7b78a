import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { evidence as recorded } from '~/content/evidence'
import { parts } from '~/content/evidence/types'
import { aims, criteria, SPOKEN_CRITERIA } from '~/content/wcag-criteria'
import { buildReport } from '~/features/trust/conformance/conformance-report'
import { summarize } from '../../scripts/audit-a11y/evidence'
import { FLOWS } from '../../scripts/audit-a11y/flows'
import { MAIL_TEMPLATES } from '../support/mail-templates'

const NO_SPEECH = { date: '2027-03-01', versions: {}, runs: [] }

const passed = (fullName) => ({ fullName, status: 'passed', failureMessages: [] })

/** A run in which every check saw four states of each part, and every named test passed. */
function cleanRun() {
  const checksOf = (part) =>
    criteria.flatMap((criterion) =>
      criterion[part].sources
        .filter((source) => !/^(flow|review)/.test(source))
        .map((source) => [source === 'axe' ? `axe ${criterion.number}` : source, []]),
    )
  return {
    states: parts.flatMap((part) =>
      ['/a', '/b', '/c', '/d'].map((path) => ({
        ...{ part, path, js: true },
        findings: Object.fromEntries(checksOf(part)),
      })),
    ),
    files: parts
      .flatMap((part) => Object.values(FLOWS[part]).flat())
      .map(([file, title]) => ({
        name: `/tests/${file}.test.ts`,
        status: 'passed',
        assertionResults: [passed(title)],
      })),
    gaps: [],
    unseenRoutes: [],
  }
}

function reportAfter(change = (_run) => {}, more = {}) {
  const run = cleanRun()
  change(run)
  const audit = { date: '2027-01-01', product: 'Site 1', versions: {}, parts: summarize(run) }
  const report = buildReport({ audit, speech: NO_SPEECH, reviews: recorded.reviews, ...more })
  const all = report.rows.flatMap(({ results }) => Object.values(results))
  return {
    ...report,
    terms: [...new Set(all.map(({ term }) => term))].sort(),
    of: (number, part = 'site') => report.rows.find((row) => row.number === number).results[part],
  }
}

const failTest = (run, file, message) => {
  const found = run.files.find(({ name }) => name.includes(file))
  found.status = 'failed'
  Object.assign(found.assertionResults[0], { status: 'failed', failureMessages: [message] })
}

test('there are 31 criteria at A, 24 at AA and 12 aims at AAA', () => {
  const count = (level) =>
    new Set(criteria.filter((one) => one.level === level).map(({ number }) => number)).size
  expect([count('A'), count('AA'), aims.length]).toEqual([31, 24, 12])
})

describe('a result', () => {
  test('is Supports or Not Applicable after a clean run, with its counts', () => {
    const report = reportAfter()
    expect(report.terms).toEqual(['not-applicable', 'supports'])
    expect(report.of('1.4.10').bases).toMatchObject([{ name: 'reflow', ran: 4, failed: 0 }])
    expect(report.date).toBe('2027-01-01')
  })

  test('is Not Evaluated for every criterion when there is no evidence', () => {
    const report = reportAfter((run) => Object.assign(run, { states: [], files: [] }), {
      reviews: [],
    })
    expect(report.terms).toEqual(['not-evaluated'])
  })

  test('needs each of its sources, in its own part', () => {
    const report = reportAfter(({ states }) => {
      for (const { part, findings } of states) if (part === 'site') delete findings['axe 1.3.5']
    })
    expect(report.of('1.3.5')).toMatchObject({
      term: 'not-evaluated',
      remark: 'No evidence is recorded: axe-core.',
    })
    expect(report.of('1.3.4').term).toBe('supports')
    expect(reportAfter(undefined, { reviews: [] }).of('1.3.3').term).toBe('not-evaluated')
  })

  test.for([
    [1, 'partially-supports'],
    [3, 'does-not-support'],
  ])('with a fault in %i of 4 states is %s, and drops its claim', ([count, term]) => {
    const report = reportAfter(({ states }) => {
      for (const { findings } of states.slice(0, count)) findings.reflow = ['too wide: <a href=x>']
    })
    expect(report.of('1.4.10')).toMatchObject({
      term,
      remark: `A fault was found in ${count} of 4 states (reflow): /a, too wide.`,
    })
    expect(report.of('1.4.10', 'plugin').term).toBe('supports')
  })

  test('counts what axe or a review found, even where it would not apply', () => {
    const byAxe = reportAfter(({ states }) => void (states[0].findings['axe 1.2.2'] = ['mute']))
    expect(byAxe.of('1.2.2').term).toBe('partially-supports')
    const reviews = [
      { criterion: '2.4.6', parts: ['mail'], date: '2027-01-01', read: '', fault: 'Vague.' },
    ]
    expect(reportAfter(undefined, { reviews }).of('2.4.6', 'mail').remark).toContain('Vague.')
  })

  test('counts the screen reader only once it has run', () => {
    expect(JSON.stringify(reportAfter())).not.toContain('Orca')
    const withRun = (hasPassed) =>
      reportAfter(undefined, {
        speech: { ...NO_SPEECH, runs: [{ flow: 'trial', browser: 'Firefox', passed: hasPassed }] },
      })
    expect(withRun(true).methods.join()).toMatch(/Orca.*passed 1 of 1 run/)
    expect(withRun(true).date, 'a later run does not renew the audit').toBe('2027-01-01')
    const faulty = withRun(false).rows.filter(({ results }) => /Firefox/.test(results.site.remark))
    expect(faulty.map(({ number }) => number)).toEqual(SPOKEN_CRITERIA)
  })
})

describe('a run', () => {
  test.for(
    Object.entries({
      'was filtered or cut short': (run) => run.gaps.push('The run was cut short'),
      'missed a route': (run) => run.unseenRoutes.push('/new'),
      'lost a named test': (run) => run.files.shift(),
      'had a test break off': (run) => failTest(run, 'offer', 'Timeout'),
      'had a file fail to load': (run) =>
        run.files.push({ name: 'journeys/x.test.ts', status: 'failed', assertionResults: [] }),
    }),
  )('that %s supports nothing of the site', ([, change]) => {
    const report = reportAfter(change)
    expect(report.of('1.4.10').term).toBe('not-evaluated')
    expect(report.methods.join()).toContain('incomplete for the site')
  })

  test('that skipped the plugin supports nothing of it', () => {
    const assertionResults = [{ ...passed('every screen'), status: 'skipped' }]
    const report = reportAfter(({ files }) =>
      files.push({ name: '/tests/audit/plugin.test.ts', status: 'passed', assertionResults }),
    )
    expect(report.of('1.4.10', 'plugin').term).toBe('not-evaluated')
    expect(report.of('1.4.10').term).toBe('supports')
  })

  test('fails a flow whose test broke off, but not one that only found barriers', () => {
    const after = (message) => reportAfter((run) => failTest(run, 'offer', message)).of('2.2.2')
    expect(after('Timeout').term).toBe('partially-supports')
    expect(after('AssertionError: Barriers in /offer').term).toBe('supports')
  })
})

test('each test that counts as evidence still exists', () => {
  for (const [file, title] of parts.flatMap((part) => Object.values(FLOWS[part]).flat())) {
    expect(readFileSync(`tests/${file}.test.ts`, 'utf8'), file).toContain(title)
  }
})

test('the audit knows every mail template', () => {
  const counts = readdirSync('app', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/generated|mail\/message/.test(file))
    .map((file) => [file, readFileSync(`app/${file}`, 'utf8').match(/\bblocks[:,]/g)?.length])
    .filter(([, count]) => count)
  expect(Object.keys(MAIL_TEMPLATES).sort()).toEqual(counts.map(([file]) => file).sort())
  for (const [file, count] of counts) {
    expect(MAIL_TEMPLATES[file].length, file).toBeGreaterThanOrEqual(count)
  }
})
