import { describe, expect, onTestFinished, test } from 'vitest'
import { databaseIn } from '../../../dev/harness/database'
import { mailTo, outboxDrained } from '../../../dev/harness/mail'
import { startSite } from '../../../dev/harness/site'
import { clientWith } from '../../../dev/releases/visitor'
import { scratchFolder } from '../../support/scratch'
import { copyData, releases, useRelease } from './releases'
import { openReleased } from './rows'

const [ANA, BEN] = ['ana@private.example', 'ben@private.example']
const NOWHERE = { CONTACT_EMAIL: '', POSTMARK_SERVER_TOKEN: '', POLAR_ACCESS_TOKEN: '' }

describe.each(releases)('the outbox of $name', (release) => {
  const { upgrade } = useRelease(release)

  test('keeps every row in its place, and its unsent notifications reach each email', async () => {
    const released = await openReleased(release)
    const site = await upgrade(NOWHERE)
    onTestFinished(site.close)
    const kept = 'rowid AS position, id, status, attempts, body'
    expect(await site.sql(`SELECT ${kept}, recipient, notification_id FROM outbox`)).toEqual(
      await released(`SELECT ${kept}, coalesce(recipient, 'owner') AS recipient,
        iif(recipient IS NULL, id, NULL) AS notification_id FROM outbox`),
    )

    await site.stop()
    await site.start({ ...site.postmark.settings, NOTIFY_EMAILS: `${ANA},${BEN}` })
    const [held, waiting] = await released(
      'SELECT lead_id FROM outbox WHERE recipient IS NULL AND body IS NOT NULL ORDER BY status',
    )
    const timesTold = async ({ lead_id }) => {
      await outboxDrained(site)
      return [ANA, BEN].map(
        (email) => mailTo(site, email).filter(({ TextBody }) => TextBody.includes(lead_id)).length,
      )
    }
    expect(await timesTold(waiting)).toEqual([1, 1])
    expect(await timesTold(held)).toEqual([0, 0])
    const staff = clientWith(site, release.manifest.staff.cookies)
    await staff.post(`/admin/leads/${held.lead_id}/release`, {})
    expect(await timesTold(held)).toEqual([1, 1])
  })
})

test('stored copies, events and deferred notifications get their destinations', async () => {
  const dataDir = await scratchFolder()
  copyData(
    releases.find(({ name }) => name === '8bccf40'),
    dataDir,
  )
  await databaseIn(dataDir).sql(`
    INSERT INTO outbox (id, kind, subject, status, channel, owner_email, original_id) VALUES
      ('case-1', 'any', '', 'sent', 'email', '${ANA}', NULL),
      ('case-2', 'any', '', 'sent', 'email', '${BEN}', 'case-1'),
      ('case-3', 'any', '', 'waiting', 'webhook', NULL, NULL),
      ('case-4', 'any', '', 'digested', 'email', NULL, NULL)`)
  const site = await startSite({ ...NOWHERE, DATA_DIR: dataDir })
  onTestFinished(site.close)

  const rows = await site.sql(
    "SELECT channel, recipient, notification_id FROM outbox WHERE id LIKE 'case-%' ORDER BY id",
  )
  expect(rows.map(Object.values)).toEqual([
    ['email', ANA, 'case-1'],
    ['email', BEN, 'case-1'],
    ['webhook', 'webhook', 'case-3'],
    ['email', 'owner', 'case-4'],
  ])
})
