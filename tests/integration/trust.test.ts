import { expect, test } from 'vitest'
import { PASSWORD_MIN } from '~/features/accounts/forms'
import { pluginNeverSends, pluginSends } from '~/features/trust/practices/plugin-data'
import { providers } from '~/features/trust/practices/providers'
import { records, workingRecords } from '~/features/trust/practices/records'
import { createClient } from '../../dev/harness/client'
import type { Site } from '../../dev/harness/site'
import { useSite } from '../support/use-site'

const bare = useSite({ CONTACT_EMAIL: '', MAIL_FROM: 'mail@example.com' })
const configured = useSite({
  SITE_NAME: 'Keep & Gate',
  FOUNDER_NAME: 'Pat Doe',
  CONTACT_EMAIL: 'hello@example.com',
  BACKUP_KEEP_DAYS: '11',
  BACKUP_EVERY_HOURS: '6',
  CALENDAR_URL: 'https://calendar.example.com/pat',
})

async function partOf(site: Site, path: string, selector = 'main') {
  const part = (await createClient(site).get(path)).dom.querySelector(selector)
  if (!part) throw new Error(`${path} has no ${selector}`)
  return part
}

const textOf = async (site: Site, path: string) => (await partOf(site, path)).text.toLowerCase()

test.for(['/privacy', '/trust'])('%s follows the retention and provider settings', async (path) => {
  const [before, after] = [await textOf(bare, path), await textOf(configured, path)]
  for (const fact of ['30 days. the latest is kept', 'database every day']) {
    expect(before).toContain(fact)
    expect(after).not.toContain(fact)
  }
  for (const fact of ['11 days. the latest is kept', 'every 6 hours', 'calendar.example.com']) {
    expect(after).toContain(fact)
    expect(before).not.toContain(fact)
  }
})

test.for(['/privacy', '/trust'])('%s states every shared fact', async (path) => {
  const practices = {
    backups: { everyHours: 6, keepDays: 11 },
    calendarHost: 'calendar.example.com',
  }
  const described = [...Object.values(records), ...workingRecords, ...providers(practices)]
  const facts = [...described.flatMap(Object.values), ...pluginSends, ...pluginNeverSends]
  const text = await textOf(configured, path)
  expect(facts.filter((fact) => !text.includes(fact.toLowerCase()))).toEqual([])
})

test('the firm is described by what its owner gave, and the rest is to be asked for', async () => {
  async function factsOn(site: Site) {
    const firm = await partOf(site, '/trust', '#firm')
    expect(firm.text).toMatch(/Ask us for our legal name, .*address, data-processing terms/)
    const rows = firm.querySelectorAll('dl > div')
    return Object.fromEntries(rows.map((row) => row.childNodes.map(({ text }) => text)))
  }
  expect(Object.keys(await factsOn(bare))).toEqual(['Name', 'Service', 'Website'])
  expect(await factsOn(configured)).toMatchObject({
    Name: 'Keep & Gate',
    Founder: 'Pat Doe',
    Email: 'hello@example.com',
  })
})

test('security.txt and the page that it names give the same contact', async () => {
  for (const [site, contact] of [
    [configured, 'mailto:hello@example.com'],
    [bare, `${bare.url}/contact`],
  ] as const) {
    const { text } = await createClient(site).get('/.well-known/security.txt')
    expect(text).toContain(`Contact: ${contact}\n`)
    const { pathname, hash } = new URL(/^Policy: (.+)$/m.exec(text)?.[1] ?? '')
    const links = (await partOf(site, pathname, hash)).querySelectorAll('a')
    expect(links.map((link) => link.getAttribute('href'))).toContain(contact)
  }
})

test('the security section quotes the password rule, and claims no HTTPS without it', async () => {
  const { text } = await partOf(bare, '/trust', '#site')
  expect(text).toContain(`${PASSWORD_MIN} characters or more`)
  expect(text).not.toContain('HTTPS')
})
