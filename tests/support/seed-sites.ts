import { sqlTime } from '../../dev/harness/accounts'
import type { Site } from '../../dev/harness/site'

const DAY = 86_400_000

const SITES_EACH = 10

/**
 * Adds connected copies of a site that has been scanned, with its open findings and its software
 * list. Each ten belong to a new organization on Fortress.
 */
export async function seedSites(site: Pick<Site, 'openDatabase'>, modelId: string, count: number) {
  const [now, tomorrow] = [`'${sqlTime()}'`, `'${sqlTime(DAY)}'`]
  const model = `'${modelId}'`
  const statements = [
    `CREATE TEMP TABLE seed AS
     WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < ${count})
     SELECT n, lower(hex(randomblob(16))) AS id, ${model} || '-' || (n / ${SITES_EACH}) AS org FROM numbers`,
    `INSERT INTO organizations (id, name, created_at)
     SELECT org, 'Seeded Firm ' || (n / ${SITES_EACH}), ${now} FROM seed GROUP BY org`,
    `INSERT INTO subscriptions (id, organization_id, provider, product, amount_cents, status, modified_at, created_at)
     SELECT DISTINCT org, org, 'invoice', 'fortress', 400000, 'active', ${now}, ${now} FROM seed`,
    `INSERT INTO sites (id, organization_id, url, created_at, care_since)
     SELECT id, org, 'https://seeded-' || n || '.example/', ${now}, ${now} FROM seed`,
    `INSERT INTO connections (site_id, secret_hash, created_at, last_seen_at, last_scan_at, due_at)
     SELECT id, id, ${now}, ${now}, ${now}, ${tomorrow} FROM seed`,
    `INSERT INTO software_lists (site_id, scanned_at, matched_feed, content)
     SELECT id, scanned_at, matched_feed, content FROM seed, software_lists WHERE site_id = ${model}`,
    `INSERT INTO findings (id, site_id, key, severity, title, opened_at, expected_at)
     SELECT seed.id || f.id, seed.id, key, severity, title, opened_at, expected_at
     FROM seed, findings f WHERE site_id = ${model} AND closed_at IS NULL`,
  ]
  const database = site.openDatabase()
  try {
    await database.batch(statements, 'write')
  } finally {
    database.close()
  }
}
