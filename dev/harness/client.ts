import { parse } from 'node-html-parser'

type Headers = Record<string, string>

/** A visitor with cookies and no browser. It follows no redirect unless asked. */
export function createClient(site: { url: string }, always: Headers = {}) {
  const cookies = new Map<string, string>()

  async function send(path: string, init: RequestInit & { headers?: Headers } = {}) {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ')
    const response = await fetch(new URL(path, site.url), {
      redirect: 'manual',
      ...init,
      headers: { ...(cookie && { cookie }), ...always, ...init.headers },
    })
    for (const line of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line) ?? []
      if (/max-age=0\b/i.test(line) || !value) cookies.delete(name)
      else cookies.set(name, value)
    }
    const text = await response.text()
    const { status, headers } = response
    return {
      status,
      headers,
      text,
      location: headers.get('location'),
      get dom() {
        return parse(text)
      },
    }
  }

  const get = (path: string, headers?: Headers) => send(path, { headers })
  const post = (path: string, fields: Record<string, string> = {}, headers?: Headers) =>
    send(path, { method: 'POST', body: new URLSearchParams(fields), headers })

  /** Posts, and returns the page that the visitor ends on. */
  async function submit(path: string, fields?: Record<string, string>) {
    let response = await post(path, fields)
    while (response.location?.startsWith('/')) response = await get(response.location)
    return response
  }

  return { cookies, send, get, post, submit }
}
