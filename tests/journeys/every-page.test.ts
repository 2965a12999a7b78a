import { expect, test } from 'vitest'
import { publicPaths, readingPaths } from '~/content/pages'
import compiledGuides from '~/generated/guides'
import { createUser, totpCode } from '../../dev/harness/accounts'
import { press } from '../../dev/harness/actions'
import { sendLead, staffClient } from '../../dev/harness/admin'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import { readRouteTable } from '../../dev/harness/route-table'
import { expectAccessible } from '../support/accessibility'
import { axeProblems } from '../support/accessibility/axe'
import { overflowProblems } from '../support/accessibility/layout'
import { expectOn, noticeOn, openPage, reusedPage } from '../support/browser'
import { newCustomer, orderPlan, startPaying } from '../support/customers'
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

async function startTwoStep() {
  const { client, password } = await newCustomer(site)
  const setUp = await client.submit('/account/two-step', { change: 'set-up', password })
  return { client, key: setUp.dom.querySelector('code').text.replaceAll(' ', '') }
}

/** These pages open only after an earlier step. Each function takes a client through that step. */
const EARLIER_STEPS = {
  '/auth/verify': async () => {
    const [client, { email, password }] = [
      createClient(site),
      await createUser(site, { totp: true }),
    ]
    await client.post('/auth', { email, password })
    return { client }
  },
  '/account/two-step/set-up': startTwoStep,
  '/account/two-step/codes': async () => {
    const { client, key } = await startTwoStep()
    await client.post('/account/two-step/set-up', { code: totpCode(key) })
    return { client }
  },
  '/account/payment': async () => {
    const buyer = await newCustomer(site)
    const { checkout } = await startPaying(site, buyer, await orderPlan(site, buyer))
    site.polar.setStatus(checkout, 'confirmed')
    return { client: buyer.client, query: `?checkout_id=${checkout.id}` }
  },
  '/admin/personal-data/review': async () => {
    const fields = contactFields()
    await sendLead(site, '/contact', fields)
    return { client: await staffClient(site), query: `?email=${fields.email}` }
  },
  '/admin/personal-data/mention': async () => {
    const id = await sendLead(site, '/contact', contactFields())
    return { client: await staffClient(site), query: `?place=message&id=${id}` }
  },
}

/** Signed out where a page allows that, and otherwise as staff, who may see everything. */
async function visitorOrStaff(path) {
  const { location } = await createClient(site).get(path)
  return { client: location?.startsWith('/auth?') ? await staffClient(site) : createClient(site) }
}

/** Gives the browser the cookies of someone who may open the page, and returns the page's URL. */
async function admit(page, path) {
  const { client, query = '' } = await (EARLIER_STEPS[path] ?? visitorOrStaff)(path)
  const cookies = [...client.cookies].map(([name, value]) => ({ name, value, url: site.url }))
  await page.context().addCookies(cookies)
  return site.url + path + query
}

/** An error page, or the page that a redirect leads to, would be light and accessible too. */
function expectServed(response, url) {
  expect([response.status(), response.url()]).toEqual([200, url])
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
  const page = await nextPage()
  const url = await admit(page, path)
  const { response, total, script, origins, hydrates } = await weigh(page, url)
  expectServed(response, url)
  expect(origins).toEqual([site.url])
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
    const page = await openPage(site, { js: false })
    const url = await admit(page, path)
    expectServed(await page.goto(url), url)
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
