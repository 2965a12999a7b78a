import assert from 'node:assert/strict'
import { createClient } from '../../dev/harness/client'
import type { Site } from '../../dev/harness/site'
import { cookiesOf } from '../../dev/releases/visitor'
import type { Scan } from './scan'
import { mailedPath, open, requestAudit, signUp } from './steps'

function pluginOffer({ dom }: Awaited<ReturnType<typeof open>>) {
  const pairingCode = dom.querySelector('[data-pairing-code]')?.text
  const zipPath = dom.querySelector('a[href$=".zip"]')?.getAttribute('href')
  assert.ok(pairingCode && zipPath, 'The page offers no plugin')
  return { pairingCode, zipPath }
}

/** An audit with two reports, whose sender then made an account; and one with no scan yet. */
export async function addAudits(site: Site, scan: Scan) {
  const email = 'audited@example.com'
  const received = await requestAudit(createClient(site), email, {
    name: 'Zoë Ångström',
    company: 'Weir & Sons "Clinic", Inc.',
    industry: 'Healthcare',
    uses_wordpress: 'on',
    has_accessibility_measures: 'on',
    opted_in: 'on',
  })
  const { pairingCode, zipPath } = pluginOffer(received)
  const payload = await scan({ zipUrl: new URL(zipPath, site.url).href, pairingCode })

  const client = await signUp(site, email)
  const siteLink = (await open(client, '/account')).dom.querySelector('#sites h3 a')
  const reportIds = (await open(client, siteLink?.getAttribute('href') ?? '')).dom
    .querySelectorAll('a[href^="/account/reports/"]')
    .map((link) => link.getAttribute('href')?.split('/').at(-1) ?? '')
  assert.equal(reportIds.length, 2)

  const unscanned = await requestAudit(createClient(site), 'unscanned@example.com')
  const unusedPairingCode = pluginOffer(unscanned).pairingCode
  return {
    payload,
    audit: { email, cookies: cookiesOf(client), reportIds, pairingCode, unusedPairingCode },
    links: {
      report: await mailedPath(site, email, '/reports/'),
      download: await mailedPath(site, email, '/downloads/'),
      optOut: { email, path: await mailedPath(site, email, '/opt-out/') },
    },
  }
}
