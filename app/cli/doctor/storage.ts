import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { feedRefusal, feedSummary } from '~/features/care/feed/feed-file.server'
import { db } from '~/platform/db/client.server'
import { migrationState } from '~/platform/db/migration-state.server'
import { checkIntegrity, databaseFile, withDatabase } from '~/platform/db/open-database.server'
import { countMail, secondsWaited } from '~/platform/mail/backlog.server'
import { clockProblem } from '~/platform/scheduling/clock.server'
import { decrypt } from '~/platform/security/crypto.server'
import { checkDataKey } from '~/platform/security/data-key.server'
import { dataPath } from '~/platform/storage/data-dir.server'
import { requireFinishedRestore } from '~/platform/storage/data-lock.server'
import { freeBytes, tryWriting } from '~/platform/storage/disk.server'
import {
  checkSessionSecret,
  hasDatabase,
  noSiteHere,
  refuseIfDatabaseIsLost,
} from '~/platform/storage/site-data.server'
import { plural } from '~/platform/text'
import { formatDateTime } from '~/platform/time'
import { backupChecks } from './backups'
import { fail, note, ok, type Check } from './finding'

const MB = 2 ** 20

async function folder() {
  if (!existsSync(dataPath())) throw noSiteHere()
  requireFinishedRestore()
  await tryWriting(dataPath())
  const free = await freeBytes()
  const summary = `${dataPath()} is writable, with ${plural(Math.floor(free / MB), 'MB', 'MB')} free`
  // A backup briefly needs a second copy of the database, and then its gzipped form.
  const size = existsSync(databaseFile()) ? (await stat(databaseFile())).size : 0
  return free < 2 * size + 100 * MB ? fail(`${summary}, which is too little.`) : ok(summary)
}

const database = () =>
  withDatabase(databaseFile(), async (client) => {
    await checkIntegrity(client)
    const { pending } = await migrationState(client)
    await client.executeMultiple('BEGIN IMMEDIATE; CREATE TABLE _probe (id); ROLLBACK')
    return pending.length > 0
      ? note(`Sound; the next start applies ${plural(pending.length, 'migration')}.`)
      : ok('Sound, writable and up to date')
  })

async function key() {
  const file = dataPath('data-key')
  await checkDataKey()
  checkSessionSecret()
  if ((await stat(file)).mode & 0o077) return fail(`Others can read it. Run: chmod 600 ${file}`)
  const hasSeed = { totpSeed: { not: null } }
  const user = await db().user.findFirst({
    where: hasSeed,
    select: { email: true, totpSeed: true },
  })
  try {
    if (user?.totpSeed) decrypt(user.totpSeed)
  } catch {
    return fail(
      `It does not open a second factor. Run: rampart staff reset-two-step ${user?.email}`,
    )
  }
  return ok('Present and private')
}

async function clock() {
  const problem = clockProblem()
  return problem ? fail(problem) : ok(formatDateTime(new Date()))
}

async function outbox() {
  const minutes = Math.floor((await secondsWaited('email')) / 60)
  const counts = `${await countMail('waiting')} waiting, ${await countMail('failed')} failed, ${await countMail('held')} held`
  return minutes >= 30
    ? fail(`${counts}. The oldest has waited ${minutes} minutes; the back office gives the reason.`)
    : ok(counts)
}

async function feed() {
  const refusal = feedRefusal(dataPath())
  if (refusal) return fail(refusal)
  const summary = await feedSummary(dataPath())
  if (!summary) return note('None is loaded, so known vulnerabilities are not checked.')
  return ok(`${plural(summary.records, 'record')}, the newest from ${summary.dataDate}`)
}

async function noDatabase() {
  await refuseIfDatabaseIsLost()
  return note('None yet. The first start makes it.')
}

export async function storageChecks(): Promise<Check[]> {
  const first = { title: 'Data folder', run: folder }
  if (!existsSync(dataPath())) return [first]
  // Opening a database that is not there would create it. One that is damaged is checked.
  if (!(await hasDatabase().catch(() => true)))
    return [first, { title: 'Database', run: noDatabase }]
  return [
    first,
    { title: 'Database', run: database },
    { title: 'Data key', run: key },
    { title: 'Clock', run: clock },
    ...backupChecks(),
    { title: 'Outbox', run: outbox },
    { title: 'Vulnerability feed', run: feed },
  ]
}
