import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LeadKind } from '~/platform/db/generated/enums'
import { postScan, scanWith } from '../../../dev/harness/scans'
import { RAMPART } from '../../../dev/harness/site'
import { recordRelease } from '../../../scripts/release-fixture/record'
import { scratchFolder } from '../../support/scratch'
import { openReleased, tablesIn } from './rows'

/** In place of WordPress, which the plugin's own tests cover. */
async function sendSampleScans({ zipUrl, pairingCode }) {
  const scans = [scanWith(), scanWith()]
  for (const scan of scans) await postScan({ url: zipUrl }, pairingCode, scan)
  return JSON.stringify(scans[1])
}

// The script runs once a release, so without this it would fall behind the site unnoticed.
test("recording today's build stores every kind of lead, and a row in every table", async () => {
  const folder = await scratchFolder()
  await recordRelease({ commit: 'today', command: RAMPART, scan: sendSampleScans }, folder)
  const sql = await openReleased({ read: (file) => readFileSync(join(folder, file)) })

  const advice = 'Add a step to scripts/release-fixture, so that the next upgrade is tested with it'
  const kinds = (await sql('SELECT DISTINCT kind FROM leads')).map(({ kind }) => kind)
  expect(kinds.sort(), advice).toEqual(Object.values(LeadKind).sort())
  for (const table of await tablesIn(sql)) {
    const rows = await sql(`SELECT 1 FROM "${table}" LIMIT 1`)
    expect(rows, `${table} is empty. ${advice}`).toHaveLength(1)
  }
})
