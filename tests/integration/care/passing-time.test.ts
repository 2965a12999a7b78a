import { expect, test } from 'vitest'
import { mailTo } from '../../../dev/harness/mail'
import { shiftedClockSettings } from '../../../dev/releases/shift-clock'
import {
  alertsTo,
  connectedSite,
  connectPlugin,
  planCustomer,
  startTrial,
} from '../../support/care'
import { befall, buyPlan } from '../../support/customers'
import { siteForTest } from '../../support/use-site'

const DAY = 86_400_000

test('silence, a lapse, a renewal and the end of a trial are each noticed once', async () => {
  const site = await siteForTest({ BACKUP_EVERY_HOURS: '0' })
  const [quiet, renewing, leaving] = [
    await planCustomer(site),
    await planCustomer(site, 'guardian'),
    await planCustomer(site),
  ]
  const plugins = {
    dead: await connectedSite(site, quiet, 'dead.example'),
    stuck: await connectedSite(site, quiet, 'stuck.example'),
    renewing: await connectedSite(site, renewing, 'renewing.example'),
    leaving: await connectedSite(site, leaving, 'leaving.example'),
  }
  const trial = await startTrial(site)
  plugins.trial = await connectPlugin(site, trial.code, 'https://trial.example/')
  for (const plugin of Object.values(plugins)) await plugin.scan()
  for (const { subscription } of [renewing, leaving]) await befall(site, 'revoke', subscription)

  /** The job runs at each start. */
  async function skipTo(days) {
    await site.stop()
    site.logs.length = 0
    await site.start(days ? shiftedClockSettings(days * DAY) : {})
    await expect.poll(() => site.logs.join(), { timeout: 20_000 }).toContain('Connections checked')
  }
  const laterKinds = async ({ email }) =>
    (await alertsTo(site, email)).slice(1).map(({ kind }) => kind)
  const silences = async () =>
    (await alertsTo(site, quiet.email))
      .filter(({ kind }) => kind === 'care-silent')
      .map(({ subject }) => subject)
  const hostsWithList = async () =>
    (await site.sql('SELECT url FROM sites JOIN software_lists ON site_id = id ORDER BY url')).map(
      ({ url }) => new URL(url).host,
    )

  await skipTo(0)
  expect(await hostsWithList()).toEqual(['dead.example', 'stuck.example', 'trial.example'])
  await buyPlan(site, renewing, {}, 'sentinel')
  expect((await plugins.renewing.call('check')).schedule).toMatchObject({
    every_days: 7,
    next_scan_in: 0,
  })
  await plugins.renewing.scan()

  await skipTo(2)
  for (const name of ['stuck', 'renewing', 'trial']) await plugins[name].call('check')
  expect(await silences()).toEqual([])

  // One has sent nothing at all, and the other checks in but its scans never finish.
  await skipTo(3.5)
  expect(await silences()).toEqual(['No word from 2 sites'])
  expect(await laterKinds(renewing)).toEqual(['care-suspended'])
  await plugins.stuck.call('check')
  await plugins.dead.scan()

  await skipTo(31)
  expect(await silences()).toEqual(['No word from 2 sites', 'No word from dead.example'])
  expect(await laterKinds(leaving)).toEqual(['care-suspended'])
  expect(await plugins.leaving.call('check')).toMatchObject({
    status: 401,
    message: expect.stringContaining('No plan covered this site for 30 days'),
  })
  expect(await plugins.trial.scan()).toMatchObject({
    status: 402,
    message: expect.stringContaining('free trial has ended'),
  })
  expect(mailTo(site, trial.email).at(-1).TextBody).toContain('Your free trial has ended')
  expect(await hostsWithList()).not.toContain('trial.example')
})
