import { privacyPage } from '../../dev/harness/admin'
import type { Site } from '../../dev/harness/site'
import { accountsIn, type Manifest, type Responses } from '../../dev/releases/fixture'
import { clientWith, type Client } from '../../dev/releases/visitor'
import { open } from './steps'

const json = async (client: Client, path: string): Promise<unknown> =>
  JSON.parse((await open(client, path)).text)

/** Asks the release what it holds, as staff and as each account. */
export async function recordResponses(site: Site, manifest: Manifest) {
  const staff = clientWith(site, manifest.staff.cookies)
  const responses: Responses = {
    csv: {},
    leadPages: {},
    staffExports: {},
    accountExports: {},
    reports: {},
  }

  for (const path of ['/admin/leads.csv', '/admin/leads.csv?status=spam']) {
    responses.csv[path] = (await open(staff, path)).text
  }
  for (const { id } of await site.sql('SELECT id FROM leads')) {
    const path = `/admin/leads/${id}`
    const { dom } = await open(staff, path)
    const answers = dom.querySelector('main dl')?.querySelectorAll('dd') ?? []
    const notes = dom.querySelectorAll('main ol p.whitespace-pre-line')
    responses.leadPages[path] = [...answers, ...notes].map(({ text }) => text)
  }
  for (const row of await site.sql('SELECT email FROM leads UNION SELECT email FROM users')) {
    const email = String(row.email)
    responses.staffExports[email] = await json(staff, privacyPage(email, 'export'))
  }
  for (const { email, cookies } of accountsIn(manifest)) {
    responses.accountExports[email] = await json(clientWith(site, cookies), '/account/download')
  }
  for (const id of manifest.audit.reportIds) {
    responses.reports[id] = await json(staff, `/admin/reports/${id}/report.json`)
  }
  return responses
}
