import assert from 'node:assert/strict'
import { unzipSync } from 'fflate'
import { createClient } from '../../dev/harness/client'
import { httpsSettings } from '../../dev/harness/https-settings'
import { postScan, requestAudit } from '../../dev/harness/scans'
import { useBriefly } from '../../dev/harness/use-briefly'
import type { Container } from './container'
import { VOLUMES } from './engine'

const passed = (what: string) => console.log(`ok  ${what}`)

async function start(site: Container) {
  assert.equal(await site.output(['find', ...VOLUMES, '-mindepth', '1']), '')
  await site.start()
  assert.equal(await site.output(['stat', '--format=%U', '/data/app.db']), 'node')
  passed('starts as node on an empty volume, and passes its health check')
}

async function audit(site: Container) {
  await useBriefly(site)
  passed('serves the home page, takes an audit request and sends its mail')

  const { email, code, zipPath } = await requestAudit(site)
  const zip = await (await fetch(new URL(zipPath, site.url))).arrayBuffer()
  assert.match(Object.keys(unzipSync(new Uint8Array(zip))).join('\n'), /\.php$/m)
  const { status, report_url: reportUrl, message } = await postScan(site, code)
  assert.equal(status, 201, message)
  await showsReport(site, reportUrl)
  passed('hands out the plugin, takes a recorded scan and shows its report')
  return { email, reportUrl }
}

async function showsReport(site: Container, url: string) {
  const { status, dom } = await createClient(site).get(url)
  assert.equal(status, 200)
  assert.match(dom.querySelector('h1')?.text ?? '', /Security and accessibility report/)
}

async function operate(site: Container) {
  const added = await site.output(['rampart', 'staff', 'add', 'staff@example.com'])
  const link = /^http\S+$/m.exec(added)?.[0] ?? '/no-link'
  assert.match((await createClient(site).get(link)).text, /type="password"/)
  passed('rampart staff add prints a link that asks for a password')

  const second = { BACKUP_DIR: '/backups' }
  const file = await site.output(['rampart', 'backup'], second)
  assert.match(file, /^\/backups\//)
  await site.output(['rampart', 'restore', file, '--check'])
  passed('rampart backup writes to the data volume, and a sound backup to a second volume')

  const live = { ...second, ...httpsSettings() }
  const key = await site.output(['rampart', 'backup-key'], { ...live, BACKUP_AGE_RECIPIENTS: '' })
  const BACKUP_AGE_RECIPIENTS = /age1\w+/.exec(key)?.[0] ?? ''
  const encrypted = await site.output(['rampart', 'backup'], { ...live, BACKUP_AGE_RECIPIENTS })
  assert.match(encrypted, /\.age$/)
  passed('rampart backup-key makes a key that backups are encrypted to')

  // The doctor fails a site that has no public HTTPS origin.
  await site.output(['rampart', 'doctor'], live)
  passed('rampart doctor finds no fault')
}

async function restart(site: Container, { email, reportUrl }: Awaited<ReturnType<typeof audit>>) {
  assert.equal(await site.stop(), 0, 'The site did not stop cleanly')
  assert.ok(!(await site.isHealthy()), 'The site outlived SIGTERM')
  await site.start()
  assert.equal((await site.sql('SELECT id FROM leads WHERE email = ?', email)).length, 1)
  await showsReport(site, reportUrl)
  passed('exits with 0 on SIGTERM, and has the lead and its report after a restart')
}

/** What a visitor and an operator do on the site's first day. */
export async function runMainJob(site: Container) {
  await start(site)
  const lead = await audit(site)
  await operate(site)
  await restart(site, lead)
}
