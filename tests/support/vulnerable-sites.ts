import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { scanWith } from '../../dev/harness/scans'
import type { Site } from '../../dev/harness/site'
import { feedOf, feedRecord } from '../../dev/harness/wordfence-feed'

const FLAWS = [
  ['Unauthenticated SQL Injection via the order_by Parameter of the Export Endpoint', 9.8, 'N'],
  ['Authenticated (Contributor+) Stored Cross-Site Scripting via Shortcode Attributes', 6.4, 'L'],
  ['Missing Authorization to Authenticated (Subscriber+) Arbitrary Options Update', 8.8, 'L'],
  ['Cross-Site Request Forgery to Settings Reset and Deletion of Stored Entries', 4.3, 'N'],
] as const

const licenseOf = (holder: string) =>
  `${holder} permits anyone to copy, adapt, display and pass on this made-up record, anywhere and at no charge, for as long as its copyright lasts. `.repeat(
    2,
  ) +
  'Each copy must link to the record, and must carry this notice and this license in full, wherever it is shown.'

export const COPYRIGHTS = Object.fromEntries(
  ['First Test Holder Inc.', 'Second Test Holder Corporation'].map((holder, index) => [
    holder,
    {
      notice: `Copyright 1999-2026 ${holder}`,
      license: licenseOf(holder),
      license_url: `https://license.example/terms-and-conditions/${index}`,
    },
  ]),
)

/** The faulty site with more plugins, and records spread evenly over them. */
export function vulnerableSite(plugins: number, vulnerabilities: number) {
  const slugOf = (index: number) => `of-${plugins}-plugin-${index % plugins}`
  const nameOf = (index: number) => `Booking Calendar and Appointment Scheduler ${index % plugins}`

  const records = Array.from({ length: vulnerabilities }, (_, index) => {
    const [flaw, score, privileges] = FLAWS[index % 7] ?? FLAWS[1]
    const serial = String(plugins * 1000 + index).padStart(12, '0')
    return feedRecord(`0f1e2d3c-4b5a-4697-8877-${serial}`, {
      slug: slugOf(index),
      title: `${nameOf(index)} for Clinics, Salons and Studios <= 2.3.9 - ${flaw}`,
      cve: `CVE-0000-${10_000 + index}`,
      cvss: { score, vector: `CVSS:3.1/AV:N/AC:L/PR:${privileges}/UI:N/S:U/C:H/I:H/A:H` },
      copyrights: COPYRIGHTS,
    })
  })

  const scan = scanWith()
  for (let index = 0; index < plugins; index++) {
    const software = { type: 'plugin', slug: slugOf(index) }
    scan.signals.extensions.items.push({
      ...software,
      name: nameOf(index),
      version: '2.3.1',
      offered: '2.6.0',
      active: true,
      auto_update: false,
      third_party: false,
      vendor_updates: false,
    })
    const listing = { state: 'listed', latest: '2.6.0', updated_on: scan.scanned_at.slice(0, 10) }
    scan.signals.listings.items.push({ ...software, ...listing })
  }
  return { scan, records }
}

export async function loadRecords(site: Site, records: { id: string }[]) {
  const file = join(site.env.DATA_DIR ?? '', 'feed.json')
  await writeFile(file, feedOf(...records))
  const { code, stderr } = await site.run(['feed', file, '--force'])
  if (code !== 0) throw new Error(stderr)
}
