import { expect, test } from 'vitest'
import { sqlTime } from '../../../dev/harness/accounts'
import { noticeIn, valueIn } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { linkIn, mailTo, newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { postScan } from '../../../dev/harness/scans'
import {
  acceptInvitation,
  accountText,
  addMember,
  auditSite,
  befall,
  buyPlan,
  changeTeam,
  downloadOf,
  mainText,
  newCustomer,
  orderPlan,
  organizationOf,
  startPaying,
} from '../../support/customers'
import { useSite } from '../../support/use-site'
import { newEmailLink } from '../accounts/steps'

const site = useSite()

const invite = ({ client }, email) => client.submit('/account/team', { email })

const linkTo = async (email) =>
  linkIn(await waitForMail(site, email, '/account/join'), '/account/join')

const teams = async () => [
  await site.sql('SELECT id, organization_id, role FROM users'),
  await site.sql('SELECT * FROM invitations'),
  await site.sql('SELECT * FROM organizations'),
]

test('an invitation carries nothing typed, is sent once, and works once and only for its email', async () => {
  const [owner, invitee, other] = [
    await newCustomer(site),
    await newCustomer(site),
    await newCustomer(site),
  ]
  await owner.client.post('/account/team', { name: '<b>Win a prize</b>' })
  await Promise.all([invite(owner, invitee.email), invite(owner, invitee.email.toUpperCase())])
  await outboxDrained(site)
  expect(mailTo(site, invitee.email)).toHaveLength(1)
  expect(JSON.stringify(mailTo(site, invitee.email))).not.toMatch(
    new RegExp(`prize|${owner.email}`),
  )

  const link = await linkTo(invitee.email)
  expect(mainText(await createClient(site).get(link))).toContain('<b>Win a prize</b>')
  expect(mainText(await other.client.get(link))).toContain('It is for another address')
  const page = await invitee.client.get(link)
  const fields = {
    invitation: valueIn(page, 'invitation'),
    join: page.dom.querySelector('[name=join]').attributes.value,
  }
  expect(noticeIn(await other.client.submit('/account/join', fields))).toContain(
    'You have not joined',
  )
  expect(await organizationOf(site, other)).toBeNull()

  for (const click of [1, 2]) {
    expect(noticeIn(await invitee.client.submit('/account/join', fields)), `${click}`).toContain(
      'You are in the team',
    )
  }
  await changeTeam(owner, 'remove', invitee)
  expect(mainText(await invitee.client.get(link))).toContain('No invitation is open')
  expect(noticeIn(await invitee.client.submit('/account/join', fields))).toContain(
    'You have not joined',
  )
})

test.each([
  [
    'has expired',
    ({ id }) => site.sql('UPDATE invitations SET expires_at = ? WHERE id = ?', sqlTime(-1), id),
  ],
  ['was withdrawn', (invitation, owner) => changeTeam(owner, 'withdraw', invitation)],
  ['came from someone since removed', (_, owner, second) => changeTeam(second, 'remove', owner)],
])('an invitation that %s is refused', async (_, end) => {
  const [owner, invitee] = [await newCustomer(site), await newCustomer(site)]
  const second = await addMember(site, owner)
  await changeTeam(owner, 'make-owner', second)
  await invite(owner, invitee.email)
  const id = valueIn(await invitee.client.get('/account/join'), 'invitation')
  await end({ id }, owner, second)
  expect(noticeIn(await invitee.client.submit('/account/join', { invitation: id }))).toContain(
    'You have not joined',
  )
  expect(await organizationOf(site, invitee)).toBeNull()
})

test('someone in another organization is invited like anyone, and learns why they cannot join', async () => {
  const [owner, buyer, late] = [
    await newCustomer(site),
    await newCustomer(site),
    await newCustomer(site),
  ]
  await buyPlan(site, buyer)
  async function answerFor(email) {
    const page = await invite(owner, email)
    const row = page.dom.querySelectorAll('main li').find(({ text }) => text.includes(email))
    return [page.status, ...[noticeIn(page), row.text].map((text) => text.replaceAll(email, ''))]
  }
  expect(await answerFor(buyer.email)).toEqual(await answerFor(newEmail()))
  const page = await buyer.client.get(await linkTo(buyer.email))
  expect(mainText(page)).toContain('You are in another organization')
  expect(page.dom.querySelector('[name=join]')).toBeNull()

  await invite(owner, late.email)
  await buyPlan(site, late)
  const before = await teams()
  expect(noticeIn(await acceptInvitation(late))).toContain('You are in another organization')
  expect(await teams()).toEqual(before)
})

test('a colleague who only ran an audit brings its site, and leaves it behind when removed', async () => {
  const [owner, colleague] = [await newCustomer(site), await newCustomer(site)]
  const report = await auditSite(site, colleague.client, colleague.email, 'brought.example')
  await invite(owner, colleague.email)
  expect(await accountText(colleague)).toContain('You are invited')
  expect(mainText(await colleague.client.get('/account/join'))).toContain('You bring 1 site')
  await acceptInvitation(colleague)
  expect((await owner.client.get(report.path)).status).toBe(200)

  await changeTeam(owner, 'remove', colleague)
  await waitForMail(site, colleague.email, 'You were removed')
  expect((await owner.client.get(report.path)).status).toBe(200)
  expect((await colleague.client.get(report.path)).status).toBe(404)
  expect((await colleague.client.get(report.link)).status).toBe(404)
  expect((await postScan(site, report.code)).status).toBe(401)
  expect((await downloadOf(colleague)).requests).toMatchObject([{ reports: [] }])
  const before = mailTo(site, colleague.email).length
  await createClient(site).post('/reports/unknown', { email: colleague.email })
  await outboxDrained(site)
  expect(mailTo(site, colleague.email)).toHaveLength(before)
})

test('a removed member gets no more of a report that named them as its contact', async () => {
  const owner = await newCustomer(site)
  const member = await addMember(site, owner)
  const report = await auditSite(site, owner.client, member.email, 'named.example')
  await changeTeam(owner, 'remove', member)
  await outboxDrained(site)
  const before = mailTo(site, member.email).length
  expect((await member.client.get(report.link)).status).toBe(404)
  expect((await postScan(site, report.code)).status).toBe(401)
  await createClient(site).post('/reports/unknown', { email: member.email })
  await outboxDrained(site)
  expect(mailTo(site, member.email)).toHaveLength(before)
  expect((await owner.client.get(report.path)).status).toBe(200)
})

test('a former customer can join, and their billing records come along without their portal', async () => {
  const [owner, former] = [await newCustomer(site), await newCustomer(site)]
  const { subscription, checkout } = await buyPlan(site, former)
  const pluginLink = linkIn(await waitForMail(site, former.email, 'Welcome'), '/downloads/')
  await befall(site, 'revoke', subscription)
  await buyPlan(site, owner)
  await invite(owner, former.email)
  expect(mainText(await former.client.get('/account/join'))).toContain(
    'Joining closes your own organization',
  )
  expect(noticeIn(await acceptInvitation(former))).toContain('You are in the team')

  const theirs = [{ organization_id: await organizationOf(site, owner) }]
  for (const [table, { id }] of Object.entries({
    subscriptions: subscription,
    checkouts: checkout,
  })) {
    expect(await site.sql(`SELECT organization_id FROM ${table} WHERE id = ?`, id)).toEqual(theirs)
  }
  expect(await accountText(owner)).toContain('Active')
  const portal = await owner.client.post('/account/portal', { subscription: subscription.id })
  expect(portal.location).toBe('/account')
  // It would connect any site to the other organization's plan.
  expect((await fetch(pluginLink)).status).toBe(404)
})

test('an invitation does not pass to the next holder of its email', async () => {
  const [owner, invitee] = [await newCustomer(site), await newCustomer(site)]
  await invite(owner, invitee.email)
  await invitee.client.post(await newEmailLink(site, invitee.client, newEmail()))
  const next = await newCustomer(site, { email: invitee.email })
  expect(noticeIn(await acceptInvitation(next))).toContain('You have not joined')
})

test('a member sees no billing, and changes neither it nor the team', async () => {
  const owner = await newCustomer(site)
  const { subscription, checkout } = await buyPlan(site, owner)
  const member = await addMember(site, owner)
  await invite(owner, newEmail())
  const { client } = member
  const before = await teams()

  expect(await accountText(member)).not.toContain('$1,500')
  expect(JSON.stringify(await downloadOf(member))).not.toContain(subscription.id)
  expect(mainText(await client.get('/account/team'))).not.toMatch(/Invite a colleague|Invited/)
  expect((await client.post('/account/portal', { subscription: subscription.id })).status).toBe(404)
  await changeTeam(member, 'hand-over', owner)
  expect((await client.get(`/account/payment?checkout_id=${checkout.id}`)).location).toBe(
    '/account',
  )
  const posts = [
    ['/account/team', { email: newEmail() }],
    ['/account/team', { name: 'Mine now' }],
    ['/account/team/change', { remove: owner.id }],
    ['/account/team/change', { 'make-owner': member.id }],
    ['/account/team/change', { 'make-member': owner.id }],
    ['/account/team/change', { 'hand-over': member.id }],
    ['/account/withdraw', { invoice: 'request' }],
  ]
  for (const [path, fields] of posts)
    expect((await client.post(path, fields)).status, JSON.stringify(fields)).toBe(403)
  expect(await teams()).toEqual(before)

  const { answer } = await startPaying(site, member, await orderPlan(site, member))
  expect([answer.status, noticeIn(answer)]).toEqual([
    403,
    expect.stringContaining('Only an owner can pay'),
  ])
  await waitForMail(site, member.email, 'Ask an owner of your organization')
})

test('the last owner cannot go, even when two owners remove each other at once', async () => {
  const [owner, stranger] = [await newCustomer(site), await newCustomer(site)]
  const second = await addMember(site, owner)
  await stranger.client.post('/account/team', { name: 'Elsewhere' })
  const before = await teams()
  for (const change of ['remove', 'make-member']) {
    expect(noticeIn(await changeTeam(owner, change, owner)), change).toContain(
      'An organization needs an owner',
    )
    await changeTeam(stranger, change, second)
  }
  await changeTeam(stranger, 'hand-over', second)
  expect(await teams()).toEqual(before)

  const id = await organizationOf(site, owner)
  await changeTeam(owner, 'make-owner', second)
  await Promise.all([changeTeam(owner, 'remove', second), changeTeam(second, 'remove', owner)])
  expect(await site.sql('SELECT role FROM users WHERE organization_id = ?', id)).toEqual([
    { role: 'owner' },
  ])
})

test('handing over passes on billing, and lets the former owner leave', async () => {
  const owner = await newCustomer(site)
  const { subscription } = await buyPlan(site, owner)
  const heir = await addMember(site, owner)
  for (const click of [1, 2])
    expect(noticeIn(await changeTeam(owner, 'hand-over', heir)), `${click}`).toContain(
      'Handed over',
    )
  const portal = ({ client }) => client.post('/account/portal', { subscription: subscription.id })
  expect((await portal(heir)).location).toContain(site.polar.url)
  expect((await portal(owner)).status).toBe(404)

  await changeTeam(owner, 'remove', owner)
  expect(await organizationOf(site, owner)).toBeNull()
  expect(await accountText(heir)).toContain('Active')
})
