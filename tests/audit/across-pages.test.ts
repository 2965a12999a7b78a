import { expect, test } from 'vitest'
import { createUser, giveSession } from '../../dev/harness/accounts'
import { sendLead, staffClient } from '../../dev/harness/admin'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import { readRouteTable } from '../../dev/harness/route-table'
import { settled } from '../../dev/harness/scripts-switch'
import { consistencyFindings, reachabilityProblems } from '../support/accessibility/across-pages'
import { record } from '../support/accessibility/findings'
import { listenerFindings } from '../support/accessibility/listeners'
import { onInputProblems } from '../support/accessibility/on-input'
import { openPage } from '../support/browser'
import { sitemapPaths } from '../support/crawl'
import { useSite } from '../support/use-site'

const site = useSite()

const fixedRoutes = (await readRouteTable()).pagePaths.filter((path) => !/[:*]/.test(path))

/** Those of the paths that answer this visitor with a page. */
async function pagesFor(client, paths) {
  const pages = new Map()
  for (const path of new Set(paths)) {
    const { location, dom } = await client.get(path)
    if (!location) pages.set(path, dom)
  }
  return pages
}

const note = (path, findings) => record({ part: 'site', path, js: true, findings })

test('every page has the same navigation, names and help, signed out and signed in', async () => {
  const visitor = createClient(site)
  const paths = [...(await sitemapPaths(visitor)), ...fixedRoutes]
  for (const client of [visitor, await staffClient(site)]) {
    const pages = await pagesFor(client, paths)
    for (const [path, page] of pages) note(path, consistencyFindings(page, pages.get('/')))
  }
})

test('there are two ways to every public page', async () => {
  const visitor = createClient(site)
  const paths = await sitemapPaths(visitor)
  const pages = await pagesFor(visitor, paths)
  expect([...pages.keys()]).toEqual(paths)
  for (const path of paths) note(path, { reachability: reachabilityProblems(path, pages) })
})

test.for(['a visitor', 'staff'])('no field changes the context of %s', async (who) => {
  const page = await openPage(site)
  const paths = [...fixedRoutes, '/free-trial?stage=contact', '/enterprise?stage=contact']
  const isStaff = who === 'staff'
  if (isStaff) {
    await giveSession(page, site, await createUser(site, { staff: true }))
    paths.push(`/admin/leads/${await sendLead(site, '/contact', contactFields())}`)
  }
  for (const path of paths.filter((one) => /^\/(account|admin)/.test(one) === isStaff)) {
    await page.goto(path)
    await settled(page)
    note(new URL(page.url()).pathname, { 'on input': await onInputProblems(page) })
  }
})

test('a shortcut is found among the listeners that React adds for every event', async () => {
  const page = await openPage(site)
  await page.goto('/contact')
  await settled(page)
  const shortcuts = async () => (await listenerFindings(page, ''))['key shortcuts']
  expect(await shortcuts()).toEqual([])

  const body = `document.getElementById('root').addEventListener('keyup', () => {})`
  await page.route('/planted.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  )
  await page.addScriptTag({ url: '/planted.js' })
  expect(await shortcuts()).toEqual(['listens for keyup'])
})
