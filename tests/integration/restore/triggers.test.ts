// Prisma does not know the triggers that fill `protective_changes`.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sqlTime } from '../../../dev/harness/accounts'
import { erase, staffClient, tablesHolding } from '../../../dev/harness/admin'
import { requestAudit } from '../../../dev/harness/scans'
import { newCustomer } from '../../support/customers'
import { useSite } from '../../support/use-site'
import { setUpTwoStep } from './steps'

const site = useSite()

const revoked = () => site.sql("SELECT 1 FROM protective_changes WHERE kind = 'tokenRevoked'")

test('no migration has dropped a trigger by rebuilding its table', async () => {
  const sql = readdirSync('prisma/migrations')
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8'))
    .join('\n')
  const expected = new Set()
  for (const [, verb, name] of sql.matchAll(/(CREATE|DROP) TRIGGER "?(\w+)/g)) {
    if (verb === 'CREATE') expected.add(name)
    else expected.delete(name)
  }
  const triggers = await site.sql("SELECT name FROM sqlite_schema WHERE type = 'trigger'")
  expect(expected).toContain('user_changed')
  expect(new Set(triggers.map(({ name }) => name))).toEqual(expected)
})

test('a link is recorded when it is revoked, and not when it has expired', async () => {
  await requestAudit(site)
  await site.sql('UPDATE tokens SET expires_at = ?', sqlTime(-60_000))
  await site.sql('DELETE FROM tokens')
  expect(await revoked()).toEqual([])
  await site.run(['revoke-audit', (await requestAudit(site)).email])
  expect(await revoked()).not.toEqual([])
})

test('an erased account leaves no record of its changes', async () => {
  const user = await newCustomer(site)
  await setUpTwoStep(user)
  expect(await tablesHolding(site, user.id)).toContain('protective_changes')
  await erase(await staffClient(site), user.email)
  expect(await tablesHolding(site, user.id)).toEqual([])
})
