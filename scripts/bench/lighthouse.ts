// Lighthouse's mobile preset on one page of each kind, as the median of three runs.
import lighthouse from 'lighthouse'
import { launchChromium } from '../../dev/harness/chromium'
import { startSite } from '../../dev/harness/site'
import { freePort } from '../../dev/stand-ins/loopback'
import { median, target } from './support/figures'

const RUNS = 3

const reading = [
  '/',
  '/plans',
  '/industries/medical',
  '/resources',
  '/wordpress-security-from-hackers',
  '/accessibility/conformance',
  '/trust',
]
const forms = ['/audit', '/free-trial?stage=contact', '/start-now?step=1', '/auth']

const site = await startSite()
const port = await freePort()
const browser = await launchChromium([`--remote-debugging-port=${port}`])

async function score(path: string) {
  const html = await (await fetch(site.url + path)).text()
  const reports = []
  for (let run = 0; run < RUNS; run += 1) {
    const result = await lighthouse(site.url + path, { port, disableFullPageScreenshot: true })
    if (!result || result.lhr.runtimeError) throw new Error(`Lighthouse could not load ${path}`)
    reports.push(result.lhr)
  }
  const all = reports
  const category = (name: string) =>
    median(all.map((lhr) => Math.round((lhr.categories[name]?.score ?? 0) * 100)))
  const metric = (name: string) => median(all.map((lhr) => lhr.audits[name]?.numericValue ?? NaN))
  return {
    performance: category('performance'),
    accessibility: category('accessibility'),
    practices: category('best-practices'),
    seo: html.includes('content="noindex"') ? ('noindex' as const) : category('seo'),
    fcpMs: Math.round(metric('first-contentful-paint')),
    lcpMs: Math.round(metric('largest-contentful-paint')),
    blockedMs: Math.round(metric('total-blocking-time')),
    shift: metric('cumulative-layout-shift'),
    kB: Number((metric('total-byte-weight') / 1000).toFixed(1)),
  }
}

try {
  const asked = process.argv.slice(2)
  const scores: Record<string, Awaited<ReturnType<typeof score>>> = {}
  for (const path of asked.length > 0 ? asked : [...reading, ...forms])
    scores[path] = await score(path)
  console.table(scores)
  for (const [path, { performance, accessibility, practices, seo, shift }] of Object.entries(
    scores,
  )) {
    const isPerfect = [performance, accessibility, practices, seo].every(
      (value) => value === 100 || value === 'noindex',
    )
    target(
      `${path}: 100 in every category (performance ${performance}), and no shift`,
      isPerfect && shift === 0,
    )
  }
} finally {
  await browser.close()
  await site.close()
}
