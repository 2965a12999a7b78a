import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { parse } from 'node-html-parser'
import type { Site } from '../../dev/wordpress/site'
import type { SitePlan } from './folder'
import { type Session, startSession } from './session'

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url))
const COMMON_STEPS = here('common-steps.php')
const RUNNER = 'wp-admin/calibration-step.php'

/** Runs one function of a file of steps. Plugins load their settings code only in wp-admin. */
export async function runStep<T>(site: Site, admin: Session, file: string, step = '') {
  site.write(RUNNER, `<?php require __DIR__ . '/admin.php'; require '${here('run-step.php')}';`)
  try {
    let answer = ''
    // A plugin that was just activated takes over one request, to show its welcome screen.
    for (let tries = 0, isTakenOver = true; isTakenOver && tries < 5; tries++) {
      const response = await admin.request(`${site.url}/${RUNNER}`, { file, step })
      answer = await response.text()
      isTakenOver = !response.url.includes(RUNNER)
    }
    const [, json] = answer.split('\x1e')
    if (!json) throw new Error(`The step "${step}" failed: ${parse(answer).text.slice(-500)}`)
    return JSON.parse(json) as T
  } finally {
    rmSync(join(site.root, RUNNER))
  }
}

async function activate(site: Site, admin: Session, plan: SitePlan) {
  const links = await runStep<Record<string, string>>(site, admin, COMMON_STEPS, 'activation links')
  for (const [slug, link] of Object.entries(links)) {
    if (plan.plugins.includes(slug) || plan.themes.includes(slug)) {
      await (await admin.request(link)).text()
      // Lets its welcome screen show now, and not in place of the next activation.
      await runStep(site, admin, COMMON_STEPS, 'active plugins')
    }
  }
}

async function openMenuPages(site: Site, admin: Session) {
  const screen = parse(await (await admin.request(`${site.adminUrl}tools.php`)).text())
  const links = screen.querySelectorAll('#adminmenu a[href]').map(({ attributes }) => {
    return new URL(attributes.href ?? '', site.adminUrl).href.replace(/#.*/, '')
  })
  const pages = [...new Set(links)].filter((link) => link.startsWith(site.url))
  if (pages.length === 0) throw new Error(`wp-admin has no menu: ${screen.text.slice(-500)}`)
  for (const page of pages) {
    const response = await admin.request(page)
    await response.text()
    if (response.status >= 500) console.log(`  ${response.status} from ${page}`)
  }
  console.log(`  Opened ${pages.length} admin pages`)
}

async function visitPublicPages(site: Site, admin: Session) {
  for (const page of await runStep<string[]>(site, admin, COMMON_STEPS, 'public pages')) {
    const response = await site.fetch(page, { redirect: 'manual' })
    await response.text()
    if (response.status >= 500) console.log(`  ${response.status} from ${page}`)
  }
}

async function runCron(site: Site, admin: Session) {
  await (await site.fetch(`${site.url}/wp-cron.php`)).text()
  // Under php-fpm, it answers first and works afterwards.
  for (let waits = 0; waits < 30; waits++) {
    if (!(await runStep<boolean>(site, admin, COMMON_STEPS, 'is cron running'))) return
    await sleep(2000)
  }
}

/** Does what an owner would in the first week, so that the plugins write their files and options. */
export async function useSite(site: Site, source: string, plan: SitePlan) {
  const admin = await startSession(site)
  await activate(site, admin, plan)
  await runStep(site, admin, COMMON_STEPS, 'add content')
  await openMenuPages(site, admin)
  await visitPublicPages(site, admin)
  await runCron(site, admin)

  const ownSteps = join(source, 'use.php')
  for (const step of existsSync(ownSteps) ? await runStep<string[]>(site, admin, ownSteps) : []) {
    if (!plan.plugins.includes(step.split(' ')[0] ?? '')) continue
    console.log(`  ${step}: ${JSON.stringify(await runStep(site, admin, ownSteps, step))}`)
  }
  await runCron(site, admin)
  await visitPublicPages(site, admin)

  const active = await runStep<string[]>(site, admin, COMMON_STEPS, 'active plugins')
  const inactive = plan.plugins.filter((slug) => !active.includes(slug))
  if (inactive.length > 0) throw new Error(`These did not stay active: ${inactive.join(', ')}`)
}
