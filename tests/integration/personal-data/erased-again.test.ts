import { expect, test } from 'vitest'
import {
  erase,
  privacyPage,
  sendLead,
  staffClient,
  tablesHolding,
} from '../../../dev/harness/admin'
import { valueIn } from '../../../dev/harness/billing'
import { auditFields, contactFields } from '../../../dev/harness/forms'
import { newEmail, outboxDrained } from '../../../dev/harness/mail'
import { backUp } from '../../support/backups'
import { connectedSite, planCustomer } from '../../support/care'
import { addMember, befall, changeTeam, deleteAccount, newCustomer } from '../../support/customers'
import { siteForTest } from '../../support/use-site'
import { newEmailLink } from '../accounts/steps'
import { restore } from '../restore/steps'

test('a restore erases an account that was paying then, a caller and an edited mention again', async () => {
  const site = await siteForTest()
  const [staff, owner] = [await staffClient(site), await planCustomer(site)]
  await (await connectedSite(site, owner, 'closed.example')).scan()
  const call = await staff.post('/admin/phone-lead', { name: 'Ada Nomail', phone: '555 0199' })
  await sendLead(site, '/contact', contactFields({ name: 'Bo', message: `${owner.email} sent me` }))
  await outboxDrained(site)
  const backup = await backUp(site)

  const edit = (await staff.get(privacyPage(owner.email))).dom.querySelector('#mentions a.btn')
  const editPath = edit.getAttribute('href')
  await staff.post(editPath, {
    text: 'A friend sent me',
    shown: valueIn(await staff.get(editPath), 'shown'),
  })
  await befall(site, 'revoke', owner.subscription)
  await deleteAccount(owner)
  await staff.post(`${call.location}/erase`)
  const erasures = await site.sql('SELECT * FROM erasures ORDER BY id')

  site.polar.fault = 'error'
  // The second time, the rows come from the data that the first restore left.
  for (const time of ['once', 'again']) {
    expect((await restore(site, backup)).applied, time).toMatch(
      /2 people erased\s+1 mention edited/,
    )
    for (const trace of [owner.email, owner.id, owner.organizationId, 'closed.example', 'Nomail']) {
      expect(await tablesHolding(site, trace), trace).toEqual([])
    }
    expect(await site.sql('SELECT message FROM enquiries')).toEqual([
      { message: 'A friend sent me' },
    ])
    expect(await site.sql('SELECT * FROM erasures ORDER BY id')).toEqual(erasures)
  }
})

test('a restore spares an email’s earlier and later holders, and an organization that was handed on', async () => {
  const site = await siteForTest()
  const [staff, mover, seller] = [
    await staffClient(site),
    await newCustomer(site),
    await planCustomer(site),
  ]
  const { email } = mover
  const write = (message) => sendLead(site, '/contact', contactFields({ email, message }))
  await write('From the first holder')
  await mover.client.post(await newEmailLink(site, mover.client, `new.${email}`))
  await write('From the second holder')
  const before = await backUp(site)

  await erase(staff, email)
  await write('From the third holder')
  const heir = await addMember(site, seller)
  await changeTeam(seller, 'hand-over', heir)
  await deleteAccount(seller)
  const after = await backUp(site)
  const messages = async () =>
    (await site.sql('SELECT message FROM enquiries ORDER BY id')).map(({ message }) => message)

  const { applied } = await restore(site, before)
  expect(await messages()).toEqual(['From the first holder'])
  expect(await tablesHolding(site, seller.email)).toEqual([])
  expect(applied).toContain(`${heir.email} took over as an owner`)
  expect(await site.sql('SELECT organization_id FROM subscriptions')).toEqual([
    { organization_id: seller.organizationId },
  ])

  // As a backup of another line of history would, this one lacks the record of the erasure.
  await restore(site, after)
  await site.sql('DELETE FROM erasures')
  const unrecorded = await backUp(site)
  await restore(site, after)
  await restore(site, unrecorded)
  expect(await site.sql('SELECT id FROM erasures')).toHaveLength(2)
  expect(await messages()).toEqual(['From the first holder', 'From the third holder'])
})

test('after a restore, an account has the rows of each email that it took, but not an erased holder’s', async () => {
  const site = await siteForTest()
  const [staff, mover] = [await staffClient(site), await newCustomer(site)]
  const [passing, inherited] = [newEmail(), newEmail()]
  await sendLead(site, '/audit', auditFields({ email: passing }))
  await sendLead(site, '/contact', contactFields({ email: inherited, message: 'To be erased' }))
  await outboxDrained(site)
  const backup = await backUp(site)

  await erase(staff, inherited)
  for (const email of [passing, inherited]) {
    await mover.client.post(await newEmailLink(site, mover.client, email))
  }
  await restore(site, backup)

  expect(await tablesHolding(site, 'To be erased')).toEqual([])
  expect(await site.sql('SELECT email, person_id, user_id FROM leads')).toEqual([
    { email: passing, person_id: mover.id, user_id: mover.id },
  ])
  expect(await site.sql('SELECT person_id FROM outbox WHERE recipient = ?', passing)).toEqual([
    { person_id: mover.id },
  ])
})
