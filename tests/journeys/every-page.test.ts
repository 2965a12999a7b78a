import { expect, test } from 'vitest'
import { publicPaths, readingPaths } from '~/content/pages'
import compiledGuides from '~/generated/guides'
import { createUser, giveSession } from '../../dev/harness/accounts'
import { press } from '../../dev/harness/actions'
import { createClient } from '../../dev/harness/client'
import { readRouteTable } from '../../dev/harness/route-table'
import { expectAccessible } from '../support/accessibility'
import { axeProblems } from '../support/accessibility/axe'
import { overflowProblems } from '../support/accessibility/layout'
import { expectOn, noticeOn, openPage, reusedPage } from '../support/browser'
import { weigh } from '../support/page-weight'
import { useSite } from '../support/use-site'

// With the offer open, so that its countdown is weighed too.
const site = useSite({ OFFER_DEADLINE: '2099-01-01T00:00:00Z' })
const nextPage = reusedPage(site)

const isFullAudit = Boolean(process.env.A11Y_AUDIT)

/** CI gives one page of each kind every check; the full audit gives them to all. */
const SAMPLE = ['/', '/plans', '/industries/medical', '/audit', '/free-trial?stage=contact']

const guides = compiledGuides.map(({ path }) => path)
const fixedRoutes = (await readRouteTable()).pagePaths.filter((path) => !/[:*]/.test(path))
const paths = [...new Set([...SAMPLE, ...publicPaths, ...guides, ...fixedRoutes])]

/** Pages that share a template with one that CI gives to axe. */
const ALIKE = [...guides.slice(3), ...publicPaths.filter((path) => path.startsWith('/industries/'))]

const isPublic = (path) => [...SAMPLE, ...publicPaths, ...guides].includes(path)

/** Signed out where a page allows that, and otherwise as staff, who may see everything. */
async function openAsAllowed(path, js) {
  const page = await (js ? nextPage() : openPage(site, { js }))
  const { location } = await createClient(site).get(path)
  if (location?.startsWith('/auth?'))
    await giveSession(page, site, await createUser(site, { staff: true }))
  return page
}

const formOn = (page) => page.locator('main form:has([aria-required])').first()

async function checkErrorState(page) {
  const form = formOn(page)
  if ((await form.count()) === 0) return
  const typedFields = form.locator('.input[aria-required]:not(select, [type=file])')
  for (const field of await typedFields.all()) await field.fill('')
  await press(form.locator('[type=submit]').first())
  await expectOn(noticeOn(page)).toHaveAttribute('data-tone', 'error')
  await expectAccessible(page)
}

test.for(paths)('%s keeps its byte budget and is accessible', async (path) => {
  const page = await openAsAllowed(path, true)
  const { total, script, origins, hydrates } = await weigh(page, path)
  expect(origins).toEqual([site.url])
  // An error page would be light and accessible too.
  const status = (await page.request.get(path)).status()
  if (isPublic(path)) expect(status).toBe(200)
  expect(status).toBeLessThan(500)
  // React alone is over 40 KB, so a count that missed the deferred scripts would be less.
  expect(script).toBeGreaterThan(hydrates ? 40_000 : 0)
  expect(total).toBeGreaterThan(script)
  const isReading = [...readingPaths, ...guides].includes(path)
  if (isReading) expect(hydrates).toBe(false)
  expect.soft(script, 'script bytes').toBeLessThanOrEqual(hydrates ? 130_000 : 3000)
  if (!hydrates) expect.soft(total, 'all bytes').toBeLessThanOrEqual(isReading ? 50_000 : 75_000)

  // In CI the journeys check the private pages, in the states that matter.
  if (!isFullAudit && !isPublic(path)) return
  const thorough = isFullAudit || SAMPLE.includes(path)
  if (thorough || !ALIKE.includes(path)) await expectAccessible(page, { thorough })
  if (isFullAudit) await checkErrorState(page)
  await page.setViewportSize({ width: 320, height: 640 })
  expect(await page.evaluate(overflowProblems)).toEqual([])
})

test.for(isFullAudit ? paths : ['/free-trial?stage=contact'])(
  '%s is accessible with JavaScript off',
  async (path) => {
    const page = await openAsAllowed(path, false)
    await page.goto(path)
    await expectAccessible(page, { thorough: true })
    if (path === '/free-trial?stage=contact') await expectOn(formOn(page)).toBeVisible()
    await checkErrorState(page)
  },
)

test.for([
  ['its color', 'color: #aaa', ''],
  ['its background', 'background: #333', ''],
  ["its parent's background", '', 'background: #333'],
  ["its parent's opacity", '', 'opacity: 0.3'],
])('one text among many is found to be faint by %s', async ([, own, parents]) => {
  const alike = '<div><p>Clear</p></div>'.repeat(3)
  const page = await openPage(site)
  await page.setContent(`${alike}<div style="${parents}"><p style="${own}">Faint</p></div>${alike}`)
  expect(await axeProblems(page, true)).toEqual([expect.stringContaining('>Faint<')])
})
