import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { PASSWORD } from '../../dev/harness/accounts'
import { startSite, type Site } from '../../dev/harness/site'
import { FILES, KEY_FILES, type Manifest } from '../../dev/releases/fixture'
import { clientWith } from '../../dev/releases/visitor'
import { addAccountLinks, addChangedEmail, addStaff, addTwoStepAccount } from './accounts'
import { addAudits } from './audit'
import { addConnectedSite } from './care'
import { addBrowsers, addFlaggedLead, addLeads } from './leads'
import { addSuppressedEmail, addWaitingMail } from './mail'
import { addOrganizations } from './organizations'
import { addPurchases } from './purchases'
import { recordResponses } from './responses'
import type { Scan } from './scan'
import { waitFor } from './steps'
import { writeFixture } from './write'

type Release = { commit: string; command: string[]; scan: Scan }

/** Only through the release's forms and command line. The links that expire soonest come last. */
async function fill(site: Site, { commit, scan }: Release) {
  await addConnectedSite(site)
  const { payload, audit, links } = await addAudits(site, scan)
  const staff = await addStaff(site)
  await addLeads(site, clientWith(site, staff.cookies))
  await addOrganizations(site, clientWith(site, staff.cookies))
  const manifest: Manifest = {
    commit,
    origin: site.url,
    password: PASSWORD,
    staff,
    audit,
    flaggedEmail: await addFlaggedLead(site),
    suppressedEmail: await addSuppressedEmail(site),
    ...(await addPurchases(site)),
    changedEmail: await addChangedEmail(site),
    browsers: await addBrowsers(site),
    twoStep: await addTwoStepAccount(site),
    links: { ...links, ...(await addAccountLinks(site)) },
    waitingMail: await addWaitingMail(site),
    recordedAt: new Date().toISOString(),
  }
  return { manifest, payload }
}

/** Without Postmark and with the search index complete, no background job changes the data. */
async function settle(site: Site) {
  await site.stop()
  await site.start({ POSTMARK_SERVER_TOKEN: '' })
  await waitFor(
    'the search index',
    async () => (await site.sql('SELECT 1 FROM leads WHERE NOT searchable')).length === 0,
  )
}

async function stopAndBackUp(site: Site) {
  assert.equal(await site.stop(), 0)
  const { code, stdout, stderr } = await site.run(['backup'])
  assert.equal(code, 0, stderr)
  // Folds the write-ahead log into app.db, so that one file is the whole database.
  await site.sql('PRAGMA wal_checkpoint(TRUNCATE)')
  return readFileSync(stdout.trim())
}

/** Runs a built release, fills it, and writes its fixture into `folder`. */
export async function recordRelease(release: Release, folder: string) {
  const site = await startSite({}, release.command)
  try {
    const { manifest, payload } = await fill(site, release)
    await settle(site)
    const responses = await recordResponses(site, manifest)
    const backup = await stopAndBackUp(site)
    const { checkouts, customers, subscriptions, orders } = site.polar
    const stored = (name: string) => readFileSync(join(site.dataDir, name))
    const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`
    writeFixture(folder, {
      [FILES.manifest]: asJson(manifest),
      [FILES.responses]: gzipSync(asJson(responses)),
      [FILES.polar]: asJson({ checkouts, customers, subscriptions, orders }),
      [FILES.scan]: payload,
      [FILES.database]: gzipSync(stored('app.db')),
      [FILES.backup]: backup,
      ...Object.fromEntries(KEY_FILES.map((name) => [name, stored(name)])),
    })
  } finally {
    await site.close()
  }
}
