import { DAY } from '../../app/platform/time'
import type { Site } from '../../dev/harness/site'
import { shiftClock, shiftedClockSettings } from '../../dev/releases/shift-clock.js'
import { scanOf } from '../sample-customer/scans'
import { connectSite, markExpected, sendScan } from '../sample-customer/steps'
import { atPlanCheckout, pay } from './purchases'
import { mailWith } from './steps'

/** Far enough back for a month to have ended since. */
const OFFSET = -33 * DAY
const SITE_URL = 'https://connected.example/'

/** A connected site with a fixed finding and an expected one, and the summary of its first month. */
export async function addConnectedSite(site: Site) {
  await site.stop()
  await site.start(shiftedClockSettings(OFFSET))
  const restoreClock = shiftClock(OFFSET)
  const email = 'cared-for@example.com'
  try {
    const buyer = await atPlanCheckout(site, email, 'guardian')
    await pay(site, buyer)
    const { path, secret } = await connectSite(site, buyer.client, SITE_URL)
    await sendScan(site, secret, scanOf(SITE_URL, ['backdoor', 'openRegistration'], true))
    await sendScan(site, secret, scanOf(SITE_URL, ['openRegistration'], true))
    const expected = { title: 'Anyone can register', reason: 'Members sign up here.' }
    await markExpected(buyer.client, path, expected)
    await site.stop()
  } finally {
    restoreClock()
  }
  await site.start({ NODE_OPTIONS: '', CLOCK_OFFSET_MS: '' })
  await mailWith(site, email, '/account/summaries/')
}
