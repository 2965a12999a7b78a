import { setImmediate } from 'node:timers/promises'
import type { SoftwareList } from '~/features/audit/rules/inventory'
import { nameOf } from '~/features/care/site-url'
import { customerName } from '~/features/portal/site-rows.server'
import { db } from '~/platform/db/client.server'
import { formatAge } from '~/platform/time'

const LISTS_PER_SLICE = 50

type Install = SoftwareList['software'][number] & { siteId: string }

/**
 * Spares parsing most lists. It holds only what LIKE matches in either case and JSON leaves
 * unescaped, so it has no wildcard and misses nothing.
 */
function prefilterFor(text: string) {
  const [longest = ''] = text.split(/[^a-z\d .-]+/).sort((a, b) => b.length - a.length)
  return `%${longest}%`
}

/** Each site's matches, in order of its name. Visitors are served between the slices. */
async function* matchesBySite(typed: string): AsyncGenerator<Install[]> {
  const text = typed.toLowerCase()
  const [all] = await db().$queryRaw<{ ids: string }[]>`
    SELECT json_group_array(id) AS ids FROM (
      SELECT id FROM sites WHERE id IN (SELECT site_id FROM software_lists)
      ORDER BY substr(url, instr(url, '//')), id)`
  const ids: string[] = JSON.parse(all?.ids ?? '[]')
  for (let start = 0; start < ids.length; start += LISTS_PER_SLICE) {
    await setImmediate()
    const lists = await db().$queryRaw<{ siteId: string; content: string }[]>`
      SELECT site_id AS siteId, content
      FROM json_each(${JSON.stringify(ids.slice(start, start + LISTS_PER_SLICE))}) slice
      JOIN software_lists ON site_id = slice.value
      WHERE content LIKE ${prefilterFor(text)} ORDER BY slice.key`
    for (const { siteId, content } of lists) {
      const { software }: SoftwareList = JSON.parse(content)
      yield software
        .filter(({ type }) => type !== 'core')
        .filter(({ slug, name }) => [slug, name].some((it) => it.toLowerCase().includes(text)))
        .map((install) => ({ ...install, siteId }))
    }
  }
}

async function withSites(installs: Install[]) {
  const sites = await db().site.findMany({
    where: { id: { in: installs.map(({ siteId }) => siteId) } },
    include: { organization: true, lead: true, softwareList: { select: { scannedAt: true } } },
  })
  return installs.flatMap(({ siteId, type, slug, name, version, active }) => {
    const site = sites.find(({ id }) => id === siteId)
    if (!site?.softwareList) return []
    const age = formatAge(site.softwareList.scannedAt)
    const where = { siteId, site: nameOf(site), customer: customerName(site), age }
    return { ...where, type, slug, name, version, active }
  })
}

/** One page of the plugins and themes with the text in their slug or name, and totals over all. */
export async function findInstalls(
  text: string,
  { limit, offset }: Record<'limit' | 'offset', number>,
) {
  const totals = { installs: 0, active: 0, sites: 0 }
  const page: Install[] = []
  for await (const matches of matchesBySite(text)) {
    if (matches.length > 0) totals.sites++
    for (const install of matches) {
      if (totals.installs++ >= offset && page.length < limit) page.push(install)
      if (install.active) totals.active++
    }
  }
  return { totals, installs: await withSites(page) }
}

export type Installs = Awaited<ReturnType<typeof findInstalls>>
