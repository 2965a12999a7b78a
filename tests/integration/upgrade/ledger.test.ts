import { expect, onTestFinished, test } from 'vitest'
import { databaseIn } from '../../../dev/harness/database'
import { startSite } from '../../../dev/harness/site'
import { scratchFolder } from '../../support/scratch'
import { copyData, releases } from './releases'

const release = releases.find(({ name }) => name === '14127af')

const timeOf = (day) => `2026-03-0${day}T12:00:00.000+00:00`

const record = { id: 'a', needsSignIn: null, uncertain: false }
const flaw = { id: 'flaw', severity: 'high', title: 'A flaw', vulnerabilities: [record] }
const plain = (id) => ({ id, severity: 'low', title: id, vulnerabilities: [] })

test('stored reports become scans, and the latest one’s findings are open since they last began', async () => {
  const dataDir = await scratchFolder()
  copyData(release, dataDir)
  const history = [[flaw, plain('returned'), plain('fixed')], [flaw], [plain('returned'), flaw]]
  for (const [index, findings] of history.entries()) {
    const grade = { overall: { points: 70 + index } }
    const copyrights = [{ notice: 'Copyright Test Holder' }]
    await databaseIn(dataDir).sql(
      `INSERT INTO reports (id, lead_id, grade, content, created_at)
       SELECT ?, lead_id, 'C', ?, ? FROM reports LIMIT 1`,
      `case-${index}`,
      JSON.stringify({ siteUrl: 'https://one.example', grade, findings, copyrights }),
      timeOf(index + 1),
    )
  }
  const site = await startSite({
    DATA_DIR: dataDir,
    POSTMARK_SERVER_TOKEN: '',
    POLAR_ACCESS_TOKEN: '',
  })
  onTestFinished(site.close)

  const ofSite = "site_id = (SELECT site_id FROM reports WHERE id = 'case-0')"
  const scans = await site.sql(`SELECT score FROM scans WHERE ${ofSite} ORDER BY scanned_at`)
  expect(scans.map(({ score }) => score)).toEqual([70, 71, 72])
  const rows = await site.sql(
    `SELECT key, opened_at, content FROM findings WHERE ${ofSite} ORDER BY key`,
  )
  expect(rows.map((row) => ({ ...row, content: JSON.parse(row.content) }))).toEqual([
    {
      key: 'flaw',
      opened_at: timeOf(1),
      content: { ...flaw, targets: [], copyrights: [{ notice: 'Copyright Test Holder' }] },
    },
    { key: 'returned', opened_at: timeOf(3), content: { ...plain('returned'), targets: [] } },
  ])
})
