import { expect, test } from 'vitest'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import { examplePath, readRouteTable } from '../../dev/harness/route-table'
import { sitemapPaths } from '../support/crawl'
import { useSite } from '../support/use-site'

const site = useSite()

const TRIAL = '/free-trial?stage=contact'

async function open(path: string, referer = '') {
  const client = createClient(site, { Referer: referer.replace(/^\//, `${site.url}/`) })
  const first = await client.get(path)
  const { dom } = first.location ? await client.get(first.location) : first
  const closesTo = dom.querySelector('dialog a.bar-item')?.attributes.href
  return { url: first.location ?? path, closesTo, dom }
}

test.for([
  ['/book', '', '/'],
  ['/book', 'https://mail.example/plans', '/'],
  ['/book', '/book', '/'],
  ['/book', '/plans', '/plans'],
  ['/book', '/contact?posted', '/contact'],
  ['/book?from=/terms', '/plans', '/terms'],
  ['/book?from=//evil.example', '', '/'],
  ['/book?from=/book', '', '/'],
  [TRIAL, '/book?from=/plans', '/free-trial'],
  [TRIAL, '/auth/verify', '/free-trial'],
  ['/enterprise?stage=contact', '/enterprise?stage=billing&from=/account', '/account'],
] as const)('%s, reached from "%s", closes to %s', async ([path, referer, closesTo]) => {
  expect(await open(path, referer)).toMatchObject({ closesTo })
})

test('the opener changes neither the canonical URL nor where a forged post can lead', async () => {
  const { dom } = await open('/book', '/plans')
  expect(dom.querySelector('link[rel=canonical]')?.attributes.href).toBe(`${site.url}/book`)
  const sent = await createClient(site).post('/book', contactFields({ from: '//evil.example' }))
  expect(sent.location).toBe('/')
})

test('no page with a token is named in a URL', async () => {
  const { routes } = await readRouteTable()
  const inPath = routes.filter(({ path }) => path.includes(':token')).map(examplePath)
  expect(inPath).not.toEqual([])
  for (const page of [...inPath, '/account/join?token=a', '/x?returnTo=%2Fy%3Ftoken%3Da']) {
    expect(await open('/book', page)).toMatchObject({ url: '/book', closesTo: page })
  }
})

test('every link to a dialog says so', async () => {
  const client = createClient(site)
  for (const path of [...(await sitemapPaths(client)), '/free-trial-success']) {
    const links = (await client.get(path)).dom.querySelectorAll('a:not([aria-haspopup])')
    const toDialogs = links.filter((a) => /^\/book|stage=contact/.test(a.attributes.href ?? ''))
    expect.soft(toDialogs.map(String), path).toEqual([])
  }
})
