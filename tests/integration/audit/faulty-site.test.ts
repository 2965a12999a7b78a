import { readFileSync, writeFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium } from '../../../dev/harness/chromium'
import { SAMPLE_SCAN } from '../../../dev/harness/scans'
import * as wp from '../../../dev/wordpress'
import { followAdvice, REMEDIES } from '../../support/remedies'

// These need another PHP, MariaDB, WordPress or server. The faulty list is the default theme's menu.
const BEYOND_A_TEST = /^(php-support|database-support|opcache|core-version|https|axe-list)$/

const suite = describe.skipIf(wp.lacksWordPress()).each(['current', 'oldest'])

suite('the %s WordPress, seeded with faults', (release) => {
  let site, browser, payload, result, pointedAt, fixable, after

  beforeAll(async () => {
    site = await wp.startWordPress({ release })
    await wp.seedFaults(site)
    await site.installPlugin(wp.pluginZip())
    browser = await launchChromium()
    const page = await browser.newPage()
    await wp.signInWithBrowser(page, site)
    payload = await wp.scanWithBrowser(page, site)
    result = await wp.judge(payload)
    if (process.env.UPDATE_SAMPLE_SCAN && release === 'current') {
      const sample = payload.replace(site.url, 'http://clinic.example')
      writeFileSync(SAMPLE_SCAN, sample)
    }

    const [barrier] = result.report.findings.find(({ id }) => id === 'axe-image-alt').barriers
    const visitor = await browser.newPage()
    await visitor.goto(site.url + barrier.pages.at(-1).path)
    pointedAt = await visitor.locator(barrier.selectors[0]).getAttribute('src')

    fixable = result.report.findings.filter(({ check }) => !BEYOND_A_TEST.test(check))
    await followAdvice(site, release, fixable)
    await wp.signInWithBrowser(page, site)
    after = await wp.judge(await wp.scanWithBrowser(page, site), result.report)
  }, 240_000)

  afterAll(() => Promise.all([browser?.close(), site?.stop()]))

  test.each(Object.entries(wp.SEEDED_FAULTS))('every %s fault is reported', (group, checks) => {
    for (const id of checks.split(/\s+/)) {
      expect(result.check(id), id).toMatchObject({ group, status: 'fail' })
    }
  })

  test('the browser finds what markup alone cannot show', () => {
    expect(result.failed).toEqual(expect.arrayContaining(wp.SEEDED_BROWSER_FAULTS))
  })

  test('axe-core runs all 70 rules on every page', () => {
    const { pages } = result.scan.signals.accessibility
    expect(pages.length).toBeGreaterThan(1)
    for (const { engine, violations, passed, undecided } of pages) {
      const rules = new Set([...violations.map(({ rule }) => rule), ...passed, ...undecided])
      expect([engine, rules.size]).toEqual(['axe', 70])
    }
  })

  test('the evidence points at the fault', () => {
    expect(result.evidence('core-modified')).toEqual(['wp-includes/functions.php'])
    expect(result.evidence('backdoors')).toEqual(['wp-content/plugins/example-slider/thumb.php'])
    expect(result.evidence('exposed-backups')).toEqual(['backup-[name].sql'])
    expect(pointedAt).toBe(`/${wp.MARK}.png`)
  })

  test('no planted name, email, text, secret or absolute path is in the payload', () => {
    expect(site.root).toContain(wp.MARK)
    expect(payload.toLowerCase()).not.toContain(wp.MARK)
    const outside = site.requestsByPlugin().filter(({ url }) => !url.startsWith(site.url))
    expect(outside).not.toEqual([])
    expect(JSON.stringify(outside).toLowerCase()).not.toContain(wp.MARK)
  })

  test('the server keeps every field that the plugin sends', () => {
    expect(result.scan).toEqual(JSON.parse(payload))
  })

  test('the sample report is this site’s', async () => {
    const sample = await wp.judge(readFileSync(SAMPLE_SCAN, 'utf8'))
    // These depend on the machine's PHP, MariaDB and theme rather than on the seeded faults.
    const isSeeded = (id) => !/^(php-support|database-support|opcache|axe-)/.test(id)

    expect(sample.failed.filter(isSeeded)).toEqual(result.failed.filter(isSeeded))
    expect(sample.failed).toEqual(expect.arrayContaining(wp.SEEDED_BROWSER_FAULTS))
  })

  test('the plugin raises no PHP notice', () => {
    expect(site.pluginErrors()).toEqual([])
  })

  test('following our advice clears each finding, and the next report calls it fixed', () => {
    for (const { check, fix } of fixable) expect(fix, check).toMatch(REMEDIES[check]?.[0] ?? /^$/)

    const left = after.report.findings.filter(({ check }) => !BEYOND_A_TEST.test(check))
    expect(left.map(({ id, evidence }) => [id, evidence])).toEqual([])
    expect(after.report.changes.fixed.map(({ id }) => id)).toEqual(fixable.map(({ id }) => id))
  })
})
