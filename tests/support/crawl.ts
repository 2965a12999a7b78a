import type { createClient } from '../../dev/harness/client'

type Client = ReturnType<typeof createClient>

export async function sitemapPaths(client: Client) {
  const { text } = await client.get('/sitemap.xml')
  return [...text.matchAll(/<loc>(.+?)<\/loc>/g)].map(([, url = '']) => new URL(url).pathname)
}

/** Follows every link on this site from a page, and gives each answer by its path and query. */
export async function crawl(client: Client, start = '/') {
  const pages = new Map<string, Awaited<ReturnType<Client['get']>>>()
  const links: { from: string; to: string; hash: string }[] = []
  const queue = new Set([start])
  for (const from of queue) {
    const page = await client.get(from)
    pages.set(from, page)
    const isHtml = page.headers.get('Content-Type')?.includes('html')
    const anchors = isHtml ? page.dom.querySelectorAll('a').map((a) => a.getAttribute('href')) : []
    for (const href of page.location ? [page.location] : anchors) {
      const url = new URL(href ?? 'missing-href', `http://this.invalid${from}`)
      if (url.host !== 'this.invalid') continue
      links.push({ from, to: url.pathname + url.search, hash: url.hash.slice(1) })
      queue.add(url.pathname + url.search)
    }
  }
  return { pages, links }
}
