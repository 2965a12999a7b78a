import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { sendLead, staffClient, tellAsPostmark } from '../../../dev/harness/admin'
import { visit } from '../../../dev/harness/billing'
import { contactFields } from '../../../dev/harness/forms'
import { mailTo, outboxDrained } from '../../../dev/harness/mail'
import { readRouteTable } from '../../../dev/harness/route-table'
import { postScan, requestAudit } from '../../../dev/harness/scans'
import { bounceOf } from '../../../dev/stand-ins/postmark-events'
import { useSite } from '../../support/use-site'

const OWNER = 'care@example.com'
const WARNING = `Mail to ${OWNER} is not arriving`
const site = useSite({ CONTACT_EMAIL: 'Care@Example.COM', MAIL_FROM: `Acme, Inc. <${OWNER}>` })
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

const mainText = async (path) => (await staff.get(path)).dom.querySelector('main').text
const sendTest = async () =>
  (await staff.submit('/admin/outbox', { test: OWNER })).dom.querySelector('main').text

test('when the owner’s email bounces, every staff page says so until it is mended', async () => {
  await postScan(site, (await requestAudit(site)).code)
  await outboxDrained(site)
  expect(await mainText('/admin')).not.toContain(WARNING)
  const message = mailTo(site, OWNER).at(-1)
  expect(message.From).toBe(`"Acme, Inc." <${OWNER}>`)
  await tellAsPostmark(site, bounceOf(message))

  const [report] = await site.sql('SELECT id, lead_id FROM reports')
  const pages = (await readRouteTable()).pagePaths.filter((path) => /^\/admin[^:]*$/.test(path))
  pages.push(`/admin/leads/${report.lead_id}`, `/admin/reports/${report.id}`)
  for (const path of pages) {
    const { dom } = await visit(staff, `${path}?email=${OWNER}`)
    expect(dom.querySelector('main').text, path).toContain(WARNING)
  }

  expect(await sendTest()).toContain('Mail sent')
  expect(await mainText('/admin')).not.toContain(WARNING)
})

test('a refusal needs no webhook to reach the pages and doctor, and outlasts dismissal', async () => {
  site.postmark.inactive.add(OWNER)
  site.postmark.server.TrackOpens = true
  onTestFinished(() => site.postmark.inactive.clear())
  const id = await sendLead(site, '/contact', contactFields())
  await outboxDrained(site)
  const [mail] = await site.sql('SELECT id FROM outbox WHERE lead_id = ?', id)
  await staff.post('/admin/outbox', { dismiss: mail.id })
  // Held notifications say nothing about the mailbox.
  await sendLead(site, '/contact', contactFields({ k7q: 'x' }))

  expect(await mainText('/admin')).toContain(WARNING)
  const { stdout } = await site.run(['doctor'])
  expect(stdout).toMatch(/FAIL +Mail to the owner: .*inactive.*Send a Test/)
  expect(stdout).toMatch(/note +Postmark: .*open tracking on/)
  expect(await sendTest()).toContain(WARNING)

  site.postmark.inactive.clear()
  expect(await sendTest()).not.toContain(WARNING)
})
