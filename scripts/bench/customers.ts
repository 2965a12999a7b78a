// Times the customers page at 1,000 and 10,000 organizations.
import { seedLeads } from '../../dev/harness/seed-leads'
import { startSite, type Site } from '../../dev/harness/site'
import { comparePages, pageTimer } from './support/compare-pages'
import { target } from './support/figures'

const MAX_RATIO = 2

const stamp = (modifier: string) => `strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now', ${modifier})`

// Each has two people, two sites, ten leads and a subscription. Of a hundred, 6 are past due, 15
// are in a trial, 10 have ended, and 10 pay by invoice.
const inserts = (count: number) => [
  `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
   INSERT INTO organizations (id, name, created_at)
   SELECT 'o' || i, 'Firm ' || i, ${stamp(`-i || ' minutes'`)} FROM n`,
  `INSERT INTO users (id, email, email_confirmed_at, organization_id, role)
   SELECT o.id || value, value || '@' || o.id || '.example', created_at, o.id, value
   FROM organizations o, json_each('["owner", "member"]')`,
  `INSERT INTO sites (id, organization_id, url)
   SELECT o.id || '-' || value, o.id, 'https://' || o.id || '.example' FROM organizations o, json_each('[1, 2]')`,
  `UPDATE leads SET user_id = 'o' || (rowid % ${count} + 1) || 'owner'`,
  `INSERT INTO checkouts (id, organization_id, product, amount_cents, status, url, expires_at, created_at)
   SELECT id, id, 'guardian', 150000, 'succeeded', '', created_at, created_at FROM organizations`,
  `INSERT INTO subscriptions (id, organization_id, checkout_id, provider, product, amount_cents, status,
     trial_end, current_period_end, modified_at, first_paid_at, created_at)
   SELECT id, id, id, iif(n >= 90, 'invoice', 'polar'), 'guardian', 150000,
     CASE WHEN n < 6 THEN 'past_due' WHEN n < 21 THEN 'trialing' WHEN n < 31 THEN 'canceled' ELSE 'active' END,
     ${stamp(`n || ' days', '-6 days'`)}, ${stamp(`'20 days'`)}, created_at, created_at, created_at
   FROM (SELECT *, rowid % 100 AS n FROM organizations)`,
]

async function prepare(site: Site, count: number) {
  await seedLeads(site, 10 * count)
  for (const statement of inserts(count)) await site.sql(statement)
  const views = {
    'First page': '',
    'Page 90% of the way down': `older=o${0.9 * count}`,
    Subscribed: 'view=subscribed',
    'Past due': 'view=past-due',
    'Trials ending': 'view=trial-ending',
    'Invoice requested: none': 'view=invoice-requested',
    'Search: an email': 'q=owner@o500.example',
    'Search: no match': 'q=xylophone',
  }
  const paths = Object.entries(views).map(([view, query]) => [view, `/admin/customers?${query}`])
  return pageTimer(site, Object.fromEntries(paths), 'href="/admin/customers/')
}

const sites = [await startSite(), await startSite()] as const
try {
  const worst = await comparePages(await prepare(sites[0], 1000), await prepare(sites[1], 10_000))
  target(
    `${worst} times as long at 10,000 organizations (${MAX_RATIO} or less)`,
    worst <= MAX_RATIO,
  )
} finally {
  await Promise.all(sites.map((site) => site.close()))
}
