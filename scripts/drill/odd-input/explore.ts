import type { HTMLElement } from 'node-html-parser'
import { pagePath } from '../../../app/platform/forms/action-url'
import { PASSWORD } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { outboxDrained } from '../../../dev/harness/mail'
import { examplePath, type RouteTable } from '../../../dev/harness/route-table'
import type { Site } from '../../../dev/harness/site'
import { formsIn, pathOf, type PageForm } from '../page-forms'
import type { Persona } from './persona'

/** A form, with the cookies under which it was shown, such as a wizard's draft. */
export type Target = PageForm & { cookies: Map<string, string> }

type ClientResponse = Awaited<ReturnType<ReturnType<typeof createClient>['get']>>

type Send = () => Promise<{ response: ClientResponse; cookies: Map<string, string> }>

type Options = {
  /** Pages to open that no route or link names. */
  paths?: string[]
  /** Called as each kind of form is found, for the function that will send it. */
  sender?: (form: Target, kind: string, page: HTMLElement) => Send | Promise<Send>
}

/**
 * Uses the site as this persona: it opens every route, follows links and mail, and sends each form
 * with valid values, which is how it reaches the forms of later steps.
 */
export async function explore(
  site: Site,
  table: RouteTable,
  persona: Persona,
  options: Options = {},
) {
  const targets = new Map<string, Target>()
  const seen = new Set<string>()

  /** Two URLs are the same kind of page if they differ only in ids, tokens and filters. */
  function kindOf(path: string) {
    const query = new URL(pagePath(path), site.url).searchParams
    const steps = [...query].map(([key, value]) =>
      /^(stage|step|status|change)$/.test(key) ? value : key,
    )
    return `${table.routeAt(path)?.id} ${steps.sort().join()}`
  }

  async function clientWith(cookies: Map<string, string>) {
    const client = createClient(site)
    for (const [name, value] of await persona.signIn(cookies)) client.cookies.set(name, value)
    return client
  }

  const sendOnce = (form: Target) => async () => {
    const client = await clientWith(form.cookies)
    const response = await client.post(form.action, Object.fromEntries(form.fields))
    return { response, cookies: client.cookies }
  }

  const { paths = [], sender = sendOnce } = options
  const unsent: { action: string; send: Send }[] = []

  async function read(path: string, page: ClientResponse, cookies: Map<string, string>, hops = 0) {
    const next = page.location && pathOf(page.location, path)
    if (next && hops < 5) return open(next, cookies, hops + 1)
    if (!page.headers.get('content-type')?.includes('html')) return
    const { dom } = page
    for (const form of formsIn(dom, path, PASSWORD)) {
      const names = form.fields.map(([name, value]) =>
        /^(change|all|ticked)$/.test(name) ? `${name}=${value}` : name,
      )
      const key = `${form.method} ${kindOf(form.action)} ${names.join()}`
      if (targets.has(key)) continue
      const target = { ...form, cookies: new Map(cookies) }
      targets.set(key, target)
      if (form.method === 'POST') {
        unsent.push({ action: form.action, send: await sender(target, key, dom) })
      }
    }
    for (const link of dom.querySelectorAll('a[href]:not([href^="#"])')) {
      await openOnce(pathOf(link.getAttribute('href') ?? '', path), cookies)
    }
  }

  async function open(path: string, cookies: Map<string, string>, hops = 0): Promise<void> {
    const client = await clientWith(cookies)
    await read(path, await client.get(path), client.cookies, hops)
  }

  async function openOnce(path: string | null, cookies = new Map<string, string>()) {
    if (!path || seen.has(kindOf(path))) return
    seen.add(kindOf(path))
    await open(path, cookies)
  }

  async function openMail() {
    await outboxDrained(site)
    const text = site.postmark.messages.map(({ TextBody }) => TextBody).reverse()
    for (const link of text.join('\n').match(/https?:\/\/\S+/g) ?? []) {
      if (link.startsWith(`${site.url}/`)) await openOnce(link.slice(site.url.length))
    }
  }

  for (const route of table.routes) {
    // With a made-up token or id, a route shows other forms than its links lead to.
    const path = examplePath(route)
    await (path === route.path ? openOnce(path) : open(path, new Map()))
  }
  for (const path of paths) await open(path, new Map())
  await openMail()
  for (let form; (form = unsent.shift());) {
    const { response, cookies } = await form.send()
    await read(form.action, response, cookies)
    await openMail()
  }
  return [...targets.values()]
}
