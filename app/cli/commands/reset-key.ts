import { resetTwoStep } from '~/features/accounts/staff-role.server'
import { migrate } from '~/platform/db/apply-migrations.server'
import { db, transact } from '~/platform/db/client.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { dataKeyProblem, recordDataKey, replaceDataKey } from '~/platform/security/data-key.server'
import { dataPath, newSecret } from '~/platform/storage/data-dir.server'
import { lockDataDirExclusive, requireFinishedRestore } from '~/platform/storage/data-lock.server'
import { requireDatabase } from '~/platform/storage/site-data.server'
import { plural } from '~/platform/text'

const WARNING = `Nothing was changed. If you have any backup, take the key from it and lose nothing:
  rampart restore <backup> --key-only
A new key keeps every lead, account, password and report, but:
  - two-step verification is turned off for everyone, who is signed out and told by mail
  - mail that has not been sent yet fails
  - the list of addresses that bounced or complained is emptied
To go ahead, run: rampart reset-key --yes`

export async function run(args: string[]) {
  await requireDatabase()
  await lockDataDirExclusive()
  requireFinishedRestore()
  if (!(await dataKeyProblem())) {
    throw new OperatorError(`${dataPath('data-key')} is the right key, so nothing was changed.`)
  }
  if (args.join() !== '--yes') throw new OperatorError(WARNING)

  replaceDataKey(newSecret())
  await migrate()
  const where = { totpEnabledAt: { not: null } }
  const users = await db().user.findMany({ where, select: { email: true } })
  for (const { email } of users) await resetTwoStep(email)
  await transact((tx) => tx.suppression.deleteMany())
  // Last, so that after an interruption the site still refuses to start, and this can run again.
  await recordDataKey()
  console.log(
    `There is a new key. Two-step verification is off for ${plural(users.length, 'account')}. ` +
      'Now run: rampart backup',
  )
}
