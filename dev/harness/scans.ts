import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'
import type { HTMLElement } from 'node-html-parser'
import { createClient } from './client'
import { auditFields } from './forms'

export const SAMPLE_SCAN = 'app/features/marketing/sample/sample-scan.json'

const sample = readFileSync(SAMPLE_SCAN, 'utf8')

/** What the plugin sent from the faulty test site, as a new scan, after any edit to its signals. */
export function scanWith(edit = (_signals: unknown) => {}) {
  const scan = { ...JSON.parse(sample), scan_id: randomUUID() }
  edit(scan.signals)
  return scan
}

/** Requests an audit, and reads the download link and the pairing code off the page that follows. */
export async function requestAudit(site: { url: string }, changes = {}) {
  const fields = auditFields(changes)
  const { dom } = await createClient(site).submit('/audit', fields)
  return { email: fields.email, ...offerOn(dom) }
}

export const offerOn = (dom: HTMLElement) => ({
  code: dom.querySelector('[data-pairing-code]')?.text,
  zipPath: dom.querySelector('a[href$=".zip"]')?.attributes.href ?? '',
})

/** Posts to the intake as the plugin does. */
export async function postScan(
  site: { url: string },
  code: string | undefined,
  scan: object | string = scanWith(),
) {
  const response = await createClient(site).send('/api/scans', {
    method: 'POST',
    headers: { Authorization: `Bearer ${code}`, 'Content-Type': 'application/json' },
    body: typeof scan === 'string' ? scan : JSON.stringify(scan),
  })
  const isJson = response.headers.get('Content-Type')?.includes('json')
  return {
    status: response.status,
    ...(isJson ? JSON.parse(response.text) : { message: response.text }),
  }
}

/** An organization's report needs the client of one of its members. */
export async function reportAt(url: string, client = createClient({ url })) {
  return JSON.parse((await client.get(`${url}/report.json`)).text)
}

/** A report's CSV, as a record for each row. */
export const csvAt = async (url: string): Promise<Record<string, string>[]> =>
  parse(await (await fetch(`${url}/report.csv`)).text(), { columns: true })
