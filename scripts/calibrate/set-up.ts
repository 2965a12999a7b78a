import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { startWordPress } from '../../dev/wordpress'
import type { Site } from '../../dev/wordpress/site'
import type { SitePlan } from './folder'
import { useSite } from './use'

// What hosts give a shop or a page builder.
const PHP_SETTINGS = {
  memory_limit: '256M',
  'opcache.memory_consumption': '512',
  'opcache.interned_strings_buffer': '64',
  'opcache.max_accelerated_files': '50000',
}

/** Copies the plugins and themes in, and lists them on the stand-in before any of them has run. */
async function install(site: Site, source: string, plan: SitePlan) {
  for (const kind of ['plugins', 'themes'] as const) {
    for (const slug of plan[kind]) {
      execFileSync('cp', ['-RH', join(source, kind, slug), join(site.content, kind)])
    }
  }
  await site.publishInstalled()
  // As on a live site.
  site.configure({ WP_DEBUG: false, AUTOMATIC_UPDATER_DISABLED: false })
}

export async function openSite(source: string, plan: SitePlan, keep: boolean) {
  const keepIn = keep ? join(source, 'sites', plan.name) : undefined
  // That file is written last, so a site without it was interrupted.
  const isReady = keepIn !== undefined && existsSync(join(keepIn, 'published.json'))
  if (keepIn && !isReady) rmSync(keepIn, { recursive: true, force: true })

  const { https } = plan
  const site = await startWordPress({ https, keepIn, innoDb: true, phpSettings: PHP_SETTINGS })
  const file = join(dirname(site.root), 'published.json')
  try {
    if (!isReady) {
      console.log(`Setting up ${plan.name}`)
      await install(site, source, plan)
      await useSite(site, source, plan)
      writeFileSync(file, JSON.stringify(site.wordpressOrg))
    }
    const published: Site['wordpressOrg'] = JSON.parse(readFileSync(file, 'utf8'))
    return { ...site, published }
  } catch (error) {
    await site.stop()
    throw error
  }
}

export type OpenSite = Awaited<ReturnType<typeof openSite>>
