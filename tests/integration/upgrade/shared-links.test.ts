import { expect, onTestFinished, test } from 'vitest'
import { databaseIn } from '../../../dev/harness/database'
import { startSite } from '../../../dev/harness/site'
import { scratchFolder } from '../../support/scratch'
import { copyData, releases } from './releases'

const release = releases.find(({ name }) => name === '8bccf40')

const WELCOMED_WITH_A_LINK = `SELECT DISTINCT recipient FROM outbox JOIN tokens USING (lead_id)
  WHERE kind = 'welcome' AND purpose = 'plugin-download'`

test('a released welcome’s plugin link ends if an owner who got it has already left', async () => {
  const dataDir = await scratchFolder()
  copyData(release, dataDir)
  const { sql } = databaseIn(dataDir)
  const [gone, renamed] = release.manifest.buyers.map(({ email }) => email)
  await sql('UPDATE users SET organization_id = NULL, role = NULL WHERE email = ?', gone)
  await sql(
    `INSERT INTO earlier_emails (id, user_id, email, held_until)
     SELECT 'moved', id, email, created_at FROM users WHERE email = ?`,
    renamed,
  )
  await sql("UPDATE users SET email = 'renamed@example.com' WHERE email = ?", renamed)
  const welcomed = async () => (await sql(WELCOMED_WITH_A_LINK)).map((row) => row.recipient).sort()
  const before = await welcomed()
  expect(before).toEqual(expect.arrayContaining([gone, renamed]))

  const site = await startSite({
    DATA_DIR: dataDir,
    POSTMARK_SERVER_TOKEN: '',
    POLAR_ACCESS_TOKEN: '',
  })
  onTestFinished(site.close)
  expect(await welcomed()).toEqual(before.filter((email) => email !== gone))
})
