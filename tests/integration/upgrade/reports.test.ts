// The migration that gave stored reports one shape, and the scans that follow it.
import { randomUUID } from 'node:crypto'
import { describe, expect, onTestFinished, test } from 'vitest'
import { sha256 } from '~/platform/security/crypto.server'
import { createClient } from '../../../dev/harness/client'
import { databaseIn } from '../../../dev/harness/database'
import { postScan, reportAt } from '../../../dev/harness/scans'
import { startSite } from '../../../dev/harness/site'
import { FILES } from '../../../dev/releases/fixture'
import { clientWith } from '../../../dev/releases/visitor'
import { scanOf } from '../../../scripts/sample-customer/scans'
import { addSite, alertsTo, callConnection } from '../../support/care'
import { buyPlan } from '../../support/customers'
import { ids, judge } from '../../support/judging'
import { scratchFolder } from '../../support/scratch'
import { withoutTests } from './deliberate-changes'
import { copyData, releases, useRelease } from './releases'
import { openReleased } from './rows'

const [first, second] = ['14127af', '8bccf40'].map((it) => releases.find(({ name }) => name === it))

const payloadOf = (release) => JSON.parse(String(release.read(FILES.scan)))

async function contentsIn(sql, table) {
  const rows = await sql(`SELECT content FROM ${table} WHERE content IS NOT NULL ORDER BY id`)
  return rows.map(({ content }) => JSON.parse(content))
}

async function closing(starting) {
  const site = await starting
  onTestFinished(site.close)
  return site
}

const fieldsOf = (report) =>
  [report, report.scope, report.grade, report.changes ?? NEW_REPORT.changes].map((part) =>
    Object.keys(part).sort(),
  )

const NEW_REPORT = JSON.parse(JSON.stringify(judge(undefined, { previous: judge() })))

/** A finding gains a list of targets if it had none, and nothing else. */
const withTargets = (findings) => findings.map((it) => ({ targets: expect.any(Array), ...it }))

describe.each([first, second])('the reports of $name', (release) => {
  const ways = useRelease(release)

  test.each(['upgrade', 'restore'])('have one shape and the same results: %s', async (way) => {
    const before = await contentsIn(await openReleased(release), 'reports')
    const after = await contentsIn((await closing(ways[way]())).sql, 'reports')

    expect(before.length).toBeGreaterThan(1)
    expect(after).toMatchObject(withoutTests(before))
    for (const [index, report] of after.entries()) {
      expect(fieldsOf(report)).toEqual(fieldsOf(NEW_REPORT))
      expect(report.findings).toEqual(withTargets(before[index].findings))
      expect(report.checks).toEqual(withoutTests(before[index].checks))
    }
  })
})

describe('a site that plugin 1.0 scanned', () => {
  const { upgrade } = useRelease(first)
  const { email, cookies, unusedPairingCode: code } = first.manifest.audit
  const oldScan = payloadOf(first)
  /** Plugin 1.2's scan of a test site with the same faults, on a later WordPress. */
  const newScan = () => ({
    ...payloadOf(second),
    site_url: oldScan.site_url,
    scan_id: randomUUID(),
    scanned_at: new Date().toISOString(),
  })

  test('is told where the current plugin is, and keeps its pairing code', async () => {
    const site = await closing(upgrade())
    const posted = await postScan(site, code, oldScan)
    const body = new FormData()
    body.set('scan', new File([JSON.stringify({ ...oldScan, pairing_code: code })], 'scan.json'))
    const uploaded = await createClient(site).send('/audit/upload', { method: 'POST', body })

    expect(posted).toMatchObject({ status: 422, error: 'old_plugin' })
    // Plugins 1.0 and 1.1 show the first 500 characters of `message`.
    const [url] = /http\S+$/.exec(posted.message.slice(0, 500))
    expect((await fetch(url)).headers.get('Content-Type')).toBe('application/zip')
    expect(uploaded.status).toBe(422)
    expect(uploaded.dom.querySelector('main').text).toContain(posted.message)
    expect(await site.sql('SELECT id FROM scans')).toHaveLength(2)
    expect(await postScan(site, code, newScan())).toMatchObject({ status: 201 })
  })

  test('has nothing new, fixed or alerted by the change of plugin alone', async () => {
    const site = await closing(upgrade())
    const owner = { email, client: clientWith(site, cookies) }
    await buyPlan(site, owner)
    const added = await addSite(site, owner, oldScan.site_url)
    const { secret } = await callConnection(site, added.code, 'connect', oldScan.site_url)
    const send = async (scan) =>
      (await reportAt((await postScan(site, secret, scan)).report_url, owner.client)).changes

    const changes = await send(newScan())
    expect([changes.fixed, changes.new, changes.notRechecked].flat()).toEqual([])
    expect(await site.sql('SELECT key FROM findings WHERE closed_at IS NOT NULL')).toEqual([])
    // Plugin 1.0 had no such checks.
    expect(ids(changes.firstSeen)).toEqual([
      'encoded-loaders',
      'prepended-code',
      'unexplained-files',
      'unexplained-downloads',
      'recent-administrators',
    ])
    expect(await alertsTo(site, email)).toEqual([])

    const worse = newScan()
    worse.signals.suspect_files.backdoors = { count: 1, items: ['another.php'] }
    expect(ids((await send(worse)).changed)).toEqual(['backdoors'])
    expect(await alertsTo(site, email)).toMatchObject([{ kind: 'care-findings' }])
  })
})

describe('a site that plugin 1.2 scanned', () => {
  const { upgrade } = useRelease(second)
  const [url, email] = ['https://connected.example/', 'cared-for@example.com']
  const LEDGER = 'SELECT id, closed_at, expected_at FROM findings ORDER BY id'

  test('keeps its open findings', async () => {
    const before = await contentsIn(await openReleased(second), 'findings')
    const after = await contentsIn((await closing(upgrade())).sql, 'findings')
    expect(before).not.toHaveLength(0)
    expect(after).toEqual(withTargets(before))
  })

  test('stays connected, and is alerted only once something changes', async () => {
    const site = await closing(upgrade())
    // The recording did not keep the secret, of which the server has only a hash.
    const secret = 'c-known'
    await site.sql('UPDATE connections SET secret_hash = ?', sha256(secret))
    const alertsOnFindings = async () =>
      (await alertsTo(site, email)).filter(({ kind }) => /findings|fixed/.test(kind))
    const [ledger, alerts] = [await site.sql(LEDGER), await alertsOnFindings()]

    const answer = await postScan(site, secret, scanOf(url, ['openRegistration'], true))
    expect(answer).toMatchObject({ status: 201, schedule: expect.any(Object) })
    expect([await site.sql(LEDGER), await alertsOnFindings()]).toEqual([ledger, alerts])

    await postScan(site, secret, scanOf(url, ['openRegistration', 'backdoor'], true))
    expect(await alertsOnFindings()).toMatchObject([...alerts, { kind: 'care-findings' }])
  })
})

test('results that a later report carries on are reshaped too, and nothing is made up', async () => {
  const old = Object.values(first.responses.reports).find(({ changes }) => changes)
  const record = { id: 'a', title: 'Café "李"', url: null, cve: null, score: 9.8 }
  const id = 'vulnerable-plugin:example-forms'
  const flaw = { ...old.findings[0], id, group: 'vulnerabilities', vulnerabilities: [record] }
  const barrier = old.findings.find(({ id }) => id === 'axe-image-alt')
  const { scannedAt, scope, checks } = old
  const dataDir = await scratchFolder()
  copyData(second, dataDir)
  const { sql } = databaseIn(dataDir)
  await sql(
    `UPDATE reports SET content = json_set(content, '$.carried', json(?), '$.browserResults', json(?),
       '$.standingVulnerabilities', json(?))`,
    JSON.stringify([flaw, barrier].map((it) => ({ scannedAt, scope, checks, findings: [it] }))),
    JSON.stringify({ testedAt: scannedAt, isGraded: true, views: [], checks, findings: [barrier] }),
    JSON.stringify([record]),
  )
  await sql('UPDATE findings SET content = ? WHERE content IS NOT NULL', JSON.stringify(flaw))
  const noProviders = { POSTMARK_SERVER_TOKEN: '', POLAR_ACCESS_TOKEN: '' }
  const site = await closing(startSite({ DATA_DIR: dataDir, ...noProviders }))

  const [{ carried, browserResults, standingVulnerabilities }] = await contentsIn(
    site.sql,
    'reports',
  )
  const vulnerabilities = [{ ...record, needsSignIn: null, uncertain: false }]
  const reshapedFlaw = { ...flaw, targets: ['plugin:example-forms'], vulnerabilities }
  const reshapedBarrier = { ...barrier, targets: ['view:desktop:/?page_id=5'] }
  expect(carried.map(({ findings }) => findings)).toEqual([[reshapedFlaw], [reshapedBarrier]])
  expect(carried[1]).toMatchObject({
    software: [],
    scope: { plugin: '1.0.0', verified: [], superseded: expect.arrayContaining(['backdoors']) },
  })
  expect(browserResults.findings).toEqual([reshapedBarrier])
  expect(standingVulnerabilities).toEqual(vulnerabilities)
  expect((await contentsIn(site.sql, 'findings'))[0]).toEqual(reshapedFlaw)
})
