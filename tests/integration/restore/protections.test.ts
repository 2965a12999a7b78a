// What changed after a backup, and protects someone, holds after that backup is restored.
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { clientFor, PASSWORD, sqlTime, totpCode } from '../../../dev/harness/accounts'
import {
  erase,
  sendLead,
  staffClient,
  tablesHolding,
  tellAsPostmark,
} from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { contactFields } from '../../../dev/harness/forms'
import { mailTo, newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { postScan, requestAudit } from '../../../dev/harness/scans'
import { shiftedClockSettings } from '../../../dev/releases/shift-clock'
import { backUp } from '../../support/backups'
import {
  addSite,
  alertsTo,
  connectedSite,
  connectPlugin,
  planCustomer,
  startTrial,
  withBackdoors,
} from '../../support/care'
import {
  acceptInvitation,
  accountText,
  addMember,
  auditSite,
  changeTeam,
  deleteAccount,
  newCustomer,
  organizationOf,
} from '../../support/customers'
import { siteForTest } from '../../support/use-site'
import { isSignedIn, NEW_PASSWORD, newEmailLink, resetLink } from '../accounts/steps'
import {
  changePassword,
  complain,
  isOptedIn,
  restore,
  rowOf,
  setUpTwoStep,
  signsIn,
  subscriber,
} from './steps'

const DAY = 86_400_000

const MORNING_MAILS = "SELECT id FROM outbox WHERE kind = 'owner-next-steps'"

test('sessions and links end, and changed credentials stay changed', async () => {
  const site = await siteForTest()
  const [idle, rekeyed, moved, heir, secured, recovered] = await Promise.all(
    Array.from({ length: 6 }, () => newCustomer(site)),
  )
  const staff = await newCustomer(site, { staff: true })
  const { codes } = await setUpTwoStep(recovered)
  const link = await resetLink(site, idle.email)
  const backup = await backUp(site)

  await changePassword(rekeyed)
  const movedTo = newEmail()
  await moved.client.submit(await newEmailLink(site, moved.client, movedTo))
  await heir.client.submit(await newEmailLink(site, heir.client, moved.email))
  const { key } = await setUpTwoStep(secured)
  expect(await signsIn(site, recovered.email, PASSWORD, codes[0])).toBe(true)
  await site.run(['staff', 'remove', staff.email])
  await site.stop()
  const secretFile = join(site.dataDir, 'session-secret')
  await rm(secretFile)
  await site.run(['migrate'])
  const secret = await readFile(secretFile, 'utf8')

  const { applied, lost, warnings } = await restore(site, backup)
  expect(applied).toContain(`${rekeyed.email} changed their password`)
  expect(applied).not.toContain(idle.email)
  expect({ lost, warnings }).toEqual({ lost: '', warnings: '' })
  expect(await readFile(secretFile, 'utf8')).toBe(secret)
  await site.start()

  expect(await isSignedIn(idle.client)).toBe(false)
  await createClient(site).post(link, { password: NEW_PASSWORD })
  expect(await signsIn(site, idle.email)).toBe(true)
  expect(await signsIn(site, rekeyed.email)).toBe(false)
  expect(await signsIn(site, rekeyed.email, NEW_PASSWORD)).toBe(true)
  expect((await rowOf(site, { email: movedTo })).id).toBe(moved.id)
  expect((await rowOf(site, moved)).id).toBe(heir.id)
  expect(await signsIn(site, secured.email)).toBe(false)
  expect(await signsIn(site, secured.email, PASSWORD, totpCode(key))).toBe(true)
  expect(await signsIn(site, recovered.email, PASSWORD, codes[0])).toBe(false)
  expect(await signsIn(site, recovered.email, PASSWORD, codes[1])).toBe(true)
  expect((await rowOf(site, staff)).is_staff).toBe(0)
})

test('removals and demotions hold, and no team is left without its owner', async () => {
  const site = await siteForTest()
  const owner = await planCustomer(site)
  const [removed, demoted, quiet] = [
    await addMember(site, owner),
    await addMember(site, owner),
    await addMember(site, owner),
  ]
  await changeTeam(owner, 'make-owner', demoted)
  const { code } = await addSite(site, removed, 'https://theirs.example/')
  const [withdrawn, invited] = [newEmail(), newEmail()]
  for (const email of [withdrawn, invited]) await owner.client.post('/account/team', { email })
  const founder = await planCustomer(site)
  const bystander = await addMember(site, founder)
  const backup = await backUp(site)

  await changeTeam(owner, 'remove', removed)
  await changeTeam(owner, 'make-member', demoted)
  await quiet.client.post('/account/sites', { alerts: 'off' })
  const [invitation] = await site.sql('SELECT id FROM invitations WHERE email = ?', withdrawn)
  await changeTeam(owner, 'withdraw', invitation)
  const successor = await addMember(site, founder)
  await changeTeam(founder, 'hand-over', successor)
  await deleteAccount(founder)

  const { applied } = await restore(site, backup)
  expect(applied).toContain(`${removed.email} is out of their team`)
  await site.start()
  expect(await rowOf(site, removed)).toMatchObject({ organization_id: null })
  expect((await connectPlugin(site, code, 'https://theirs.example/')).status).toBe(401)
  expect(await rowOf(site, demoted)).toMatchObject({ role: 'member' })
  expect(await rowOf(site, owner)).toMatchObject({ role: 'owner' })
  expect(await rowOf(site, quiet)).toMatchObject({ role: 'member', wants_alerts: 0 })
  expect(await site.sql('SELECT email FROM invitations')).toEqual([{ email: invited }])

  expect(await tablesHolding(site, founder.id)).toEqual([])
  expect(await rowOf(site, bystander)).toMatchObject({ role: 'member' })
  expect(await signsIn(site, successor.email)).toBe(true)
  expect(await accountText({ client: await clientFor(site, successor) })).toContain(
    'Manage Billing',
  )
})

test('a site that was brought to a team stays with it, if whoever brought it has gone', async () => {
  const site = await siteForTest()
  const [owner, founder] = [await planCustomer(site), await planCustomer(site)]
  async function withSite(host) {
    const user = await newCustomer(site)
    return { ...user, ...(await auditSite(site, user.client, user.email, host)), host }
  }
  const [removed, erased, staying, successor] = [
    await withSite('removed.example'),
    await withSite('erased.example'),
    await withSite('staying.example'),
    await withSite('successor.example'),
  ]
  const ownTeam = await organizationOf(site, staying)
  const backup = await backUp(site)

  for (const user of [removed, erased, staying, successor]) {
    await (user === successor ? founder : owner).client.post('/account/team', { email: user.email })
    await acceptInvitation(user)
  }
  await changeTeam(owner, 'remove', removed)
  await deleteAccount(erased)
  await changeTeam(founder, 'hand-over', successor)
  await deleteAccount(founder)

  expect((await restore(site, backup)).lost).toContain(
    `The membership of ${staying.email} in a team`,
  )
  await site.start()
  const statusFor = async (user, { path }) => (await (await clientFor(site, user)).get(path)).status
  expect(await statusFor(removed, removed)).toBe(404)
  expect([await statusFor(owner, removed), await statusFor(owner, erased)]).toEqual([200, 200])
  expect(await organizationOf(site, staying)).toBe(ownTeam)
  expect(await statusFor(staying, staying)).toBe(200)
  expect(await organizationOf(site, successor)).toBe(founder.organizationId)
  expect(await statusFor(successor, successor)).toBe(200)
})

test('a finding that opened or was fixed after the backup is not announced again', async () => {
  const site = await siteForTest()
  const owner = await planCustomer(site)
  const hacked = withBackdoors('shell.php')
  const [worse, better] = [
    await connectedSite(site, owner, 'worse.example'),
    await connectedSite(site, owner, 'better.example'),
  ]
  async function alertsAfter(ofWorse, ofBetter) {
    const before = (await alertsTo(site, owner.email)).length
    await worse.scan(ofWorse)
    await better.scan(ofBetter)
    return (await alertsTo(site, owner.email)).length - before
  }
  await alertsAfter(withBackdoors(), hacked)
  const backup = await backUp(site)
  expect(await alertsAfter(hacked, withBackdoors())).toBe(2)

  await restore(site, backup)
  await site.start()
  expect(await alertsAfter(hacked, withBackdoors())).toBe(0)
  expect(await alertsAfter(withBackdoors(), hacked)).toBe(2)
})

test('erasures, opt-outs and suppressions hold, and sent mail does not go again', async () => {
  const site = await siteForTest()
  const staff = await staffClient(site)
  const [erased, forgiven] = [contactFields(), newEmail()]
  await sendLead(site, '/contact', erased)
  const [leaving, staying] = [await subscriber(site), await subscriber(site)]
  await complain(site, forgiven)
  await outboxDrained(site)
  await site.stop()
  await site.start({ POSTMARK_SERVER_TOKEN: '' })
  const waiting = await requestAudit(site)
  const backup = await backUp(site)
  await site.stop()
  await site.start(site.postmark.settings)

  await waitForMail(site, waiting.email)
  await erase(staff, erased.email)
  await leaving.optOut()
  await complain(site, staying.email)
  const lift = { RecordType: 'SubscriptionChange', Recipient: forgiven, SuppressSending: false }
  await tellAsPostmark(site, lift)
  await site.run(['revoke-audit', waiting.email])
  const late = contactFields()
  await sendLead(site, '/contact', late)
  await outboxDrained(site)
  const suppressions = await site.sql('SELECT * FROM suppressions')
  const sent = site.postmark.messages.length

  expect((await restore(site, backup)).lost).toMatch(`A lead from ${late.email}: `)
  // The second time, the replaced data is the first one's result.
  for (let round = 0; round < 2; round++) {
    await site.start()
    await outboxDrained(site)
    expect(site.postmark.messages).toHaveLength(sent)
    expect(await tablesHolding(site, erased.email)).toEqual([])
    expect([await isOptedIn(site, leaving), await isOptedIn(site, staying)]).toEqual([false, true])
    expect(await site.sql('SELECT * FROM suppressions')).toEqual(suppressions)
    expect((await postScan(site, waiting.code)).status).toBe(401)
    expect((await restore(site, backup)).applied).toContain('1 person erased')
  }
})

test('the last answer about advice stands, whichever side has it', async () => {
  const site = await siteForTest()
  const [returned, wavering] = [await subscriber(site), await subscriber(site)]
  const answers = async () => [await isOptedIn(site, returned), await isOptedIn(site, wavering)]
  for (const one of [returned, wavering]) await one.optOut()
  const backup = await backUp(site)
  await wavering.undo()
  const between = await backUp(site)
  await returned.undo()
  await wavering.optOut()
  const newest = await backUp(site)

  expect((await restore(site, backup)).applied).toBe(`  ${returned.email} undid their opt-out\n`)
  expect(await answers()).toEqual([true, false])
  await restore(site, between, '--as-taken')
  expect(await answers()).toEqual([false, true])
  expect((await restore(site, newest)).applied).toBe('')
  expect(await answers()).toEqual([true, false])
})

test('an account that was confirmed after the backup is listed', async () => {
  const site = await siteForTest()
  const user = await newCustomer(site)
  await site.sql('UPDATE users SET email_confirmed_at = NULL')
  const backup = await backUp(site)
  await site.sql('UPDATE users SET email_confirmed_at = ?', sqlTime())
  expect((await restore(site, backup)).lost).toBe(`  The confirmation of ${user.email}\n`)
})

test('ended connections stay ended, and a lost one is explained to its team and its plugin', async () => {
  const site = await siteForTest()
  const owner = await planCustomer(site)
  const [kept, ended, deleted] = [
    await connectedSite(site, owner, 'kept.example'),
    await connectedSite(site, owner, 'ended.example'),
    await connectedSite(site, owner, 'deleted.example'),
  ]
  await site.sql('UPDATE connections SET last_seen_at = ?', sqlTime(-5 * DAY))
  const backup = await backUp(site)

  await kept.call('check')
  await owner.client.post(`/account/sites/${ended.id}`, { change: 'disconnect' })
  await owner.client.post(`/account/sites/${deleted.id}`, { change: 'delete', understood: 'on' })
  const added = await connectedSite(site, owner, 'added.example')
  const newcomer = await planCustomer(site)
  await connectedSite(site, newcomer, 'newcomer.example')
  const trial = await startTrial(site, { siteUrl: 'trial.example' })
  await connectPlugin(site, trial.code, 'https://trial.example/')
  await outboxDrained(site)

  const { lost } = await restore(site, backup)
  expect(lost).toContain(`The connection of added.example. The next start mails ${owner.email}`)
  expect(lost).toContain(`The account of ${newcomer.email}`)
  expect(lost).toContain(`The fortress subscription of ${newcomer.email}`)
  await restore(site, backup)
  await site.start()
  await outboxDrained(site)

  const told = ({ email }) => mailTo(site, email).filter((one) => /backup/.test(one.TextBody))
  expect(told(owner)).toMatchObject([{ Subject: 'Connect added.example again' }])
  expect(told(newcomer)).toHaveLength(1)
  expect(told(trial).at(-1).TextBody).toContain('lost the connection')
  expect(told(trial).at(-1).TextBody).not.toContain('trial.example')
  expect(await site.sql('SELECT url FROM sites ORDER BY url')).toEqual([
    { url: ended.url },
    { url: kept.url },
  ])
  expect(await site.sql('SELECT 1 FROM connections WHERE silent_at NOT NULL')).toEqual([])
  expect((await kept.call('check')).status).toBe(200)
  expect((await ended.call('check')).message).toContain('team disconnected this site')
  expect((await connectPlugin(site, ended.code, ended.url)).secret).toBeUndefined()
  expect((await deleted.call('check')).message).toContain('was deleted from its account')
  const { message } = await added.call('check')
  expect(message).toContain('we restored our records from a backup')
  expect(message).not.toContain('deleted')
})

test('the morning mail does not go a second time', async () => {
  const site = await siteForTest({ TIME_ZONE: 'UTC' })
  await sendLead(site, '/contact', contactFields())
  const morning = shiftedClockSettings(new Date().setUTCHours(24 + 9) - Date.now())
  async function morningMails() {
    await site.stop()
    await site.start({ ...morning, BACKUP_EVERY_HOURS: '0' })
    await expect.poll(() => site.sql(MORNING_MAILS)).not.toEqual([])
    await outboxDrained(site)
    // Stopping waits for the jobs.
    await site.stop()
    return site.sql(MORNING_MAILS)
  }
  await site.sql("UPDATE leads SET next_step_on = '2020-01-01'")
  const backup = await backUp(site)
  const sent = await morningMails()
  await restore(site, backup)
  expect(await morningMails()).toEqual(sent)
})

test('a summary that was mailed after the backup is kept, and not mailed again', async () => {
  const site = await siteForTest()
  const owner = await planCustomer(site)
  await (await connectedSite(site, owner, 'clinic.example')).scan()
  const backup = await backUp(site)
  async function runNextMonth() {
    await site.stop()
    site.logs.length = 0
    await site.start({ ...shiftedClockSettings(32 * DAY), BACKUP_EVERY_HOURS: '0' })
    await expect.poll(() => site.logs.join()).toContain('Summaries are up to date')
    await outboxDrained(site)
    return {
      summaries: await site.sql('SELECT * FROM summaries'),
      mails: mailTo(site, owner.email).filter(({ Subject }) => /summary/i.test(Subject)).length,
    }
  }
  const first = await runNextMonth()
  expect(first.mails).toBeGreaterThan(0)
  await restore(site, backup)
  expect(await runNextMonth()).toEqual(first)
})
