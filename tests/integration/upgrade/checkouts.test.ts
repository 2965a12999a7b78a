import { expect, test } from 'vitest'
import { databaseIn } from '../../../dev/harness/database'
import { RAMPART } from '../../../dev/harness/site'
import { siteForTest } from '../../support/use-site'
import { copyData, releases } from './releases'

const at = (hour: number) => `2026-12-30T0${hour}:00:00.000+00:00`

test('a released checkout is closed only by a withdrawal that came after it', async () => {
  const release = releases.find(({ name }) => name === '8bccf40')
  const site = await siteForTest({}, RAMPART, async ({ dataDir }) => {
    copyData(release, dataDir)
    const { sql } = databaseIn(dataDir)
    const [{ id, lead_id }] = await sql('SELECT id, lead_id FROM checkouts WHERE lead_id NOT NULL')
    await sql(
      `INSERT INTO lead_events (id, lead_id, actor, type, created_at)
       VALUES ('withdrawal', ?, 'The customer', 'order-withdrawn', ?)`,
      ...[lead_id, at(2)],
    )
    for (const [name, createdAt] of Object.entries({ before: at(1), after: at(3) })) {
      await sql(
        `INSERT INTO checkouts (id, organization_id, lead_id, product, amount_cents, status, url, expires_at, created_at)
         SELECT ?, organization_id, lead_id, product, amount_cents, 'open', url, expires_at, ?
         FROM checkouts WHERE id = ?`,
        ...[name, createdAt, id],
      )
    }
  })
  expect(
    await site.sql(
      "SELECT id, closed_at FROM checkouts WHERE id IN ('before', 'after') ORDER BY id",
    ),
  ).toEqual([
    { id: 'after', closed_at: null },
    { id: 'before', closed_at: at(2) },
  ])
})
