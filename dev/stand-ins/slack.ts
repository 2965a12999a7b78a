import type { IncomingMessage, ServerResponse } from 'node:http'
import { text as readText } from 'node:stream/consumers'
import { Webhook } from 'standardwebhooks'
import { escapeHtml, listenOnLoopback, sendHtml } from './loopback'

const PATH = '/services/T0STANDIN/B0STANDIN/unguessableSlackPath'
const SECRET = `whsec_${btoa('signing secret of the stand-in')}`

const answer = (response: ServerResponse, status: number, body: string, headers = {}) =>
  response.writeHead(status, { 'Content-Type': 'text/html', ...headers }).end(body)

const faults = {
  down: (response: ServerResponse) => response.destroy(),
  stall: () => {},
  // As a proxy's error page does, it quotes the URL.
  error: (response: ServerResponse) => answer(response, 500, `<pre>Cannot POST ${PATH}</pre>`),
  'rate-limit': (response: ServerResponse) =>
    answer(response, 429, 'rate_limited', { 'Retry-After': '600' }),
  revoked: (response: ServerResponse) => answer(response, 404, 'no_service'),
  archived: (response: ServerResponse) => answer(response, 410, 'channel_is_archived'),
  redirect: (response: ServerResponse) => answer(response, 307, '', { Location: `${PATH}/moved` }),
}

export type SlackFault = keyof typeof faults

type Payload = { text?: unknown; type: string; timestamp: string; data: Record<string, unknown> }

/** The links and mentions that Slack, or a receiver that reads Markdown, would make of a text. */
export function activePartsOf(text: string) {
  const patterns = [
    /<[^<>]+>/,
    /\[[^\]]*\] ?[(:[]/,
    /(?:^|\W)[@#~][\p{L}\d]\S*/u,
    /\b[a-z][a-z+-]*:[\w/+]\S*/,
    /[\p{L}\d-][.。．｡]\p{L}{2}\S*/u,
    /\d+\.\d+\.\d+\.\d+/,
    /\d(?:[ ().-]*\d){6,}/,
  ]
  return text.match(new RegExp(patterns.map(({ source }) => source).join('|'), 'giu')) ?? []
}

function channelPage(texts: string[]) {
  const render = (text: string) =>
    escapeHtml(text.replaceAll('&amp;', '&'))
      .replace(/^\*(.+)\*/, '<b>$1</b>')
      .replace(/&#60;(http[^|]+)\|(.+?)&#62;/g, '<a href="$1">$2</a>')
  const posts = texts.map((text) => `<p>${render(text)}</p>`).reverse()
  return `<!DOCTYPE html><html lang="en"><meta name="viewport" content="width=device-width">
    <meta name="color-scheme" content="light dark"><title>Chat</title>
    <style>body{font:16px/1.5 system-ui;margin:2rem}p{white-space:pre-line}</style>
    <main><h1>Chat</h1><p>What the site has posted, newest first. <a href="/">Refresh</a></p>
    ${posts.join('') || '<p>Nothing yet.</p>'}</main></html>`
}

/** Answers as Slack's incoming webhooks do, checks signatures too, and shows its posts at `/`. */
export async function startSlack() {
  const state = {
    /** What it accepted. Like Slack, it shows a repeated id again. */
    posts: [] as (Payload & { id: string; text: string })[],
    /** Every post, whatever the answer. */
    attempts: [] as { path?: string; headers: IncomingMessage['headers']; body: string }[],
    fault: null as SlackFault | null,
    /** It refuses a body with this in it, and takes the others. */
    refuses: null as string | null,
  }

  async function accept(request: IncomingMessage, response: ServerResponse) {
    const { url: path, headers } = request
    const body = await readText(request)
    state.attempts.push({ path, headers, body })
    if (path !== PATH) return answer(response, 404, 'no_service')
    if (state.fault) return faults[state.fault](response)
    let payload: Payload
    try {
      payload = new Webhook(SECRET).verify(body, headers as Record<string, string>) as Payload
    } catch {
      return answer(response, 403, 'invalid_token')
    }
    const isRefused = state.refuses !== null && body.includes(state.refuses)
    if (isRefused || !headers['content-type']?.startsWith('application/json')) {
      return answer(response, 400, 'invalid_payload')
    }
    const { text } = payload
    if (typeof text !== 'string' || !text) return answer(response, 400, 'no_text')
    state.posts.push({ ...payload, text, id: String(headers['webhook-id']) })
    answer(response, 200, 'ok')
  }

  const server = await listenOnLoopback((request, response) =>
    request.method === 'POST'
      ? accept(request, response)
      : sendHtml(response, channelPage(state.posts.map(({ text }) => text))),
  )
  const settings = { NOTIFY_WEBHOOK_URL: server.url + PATH, NOTIFY_WEBHOOK_SECRET: SECRET }
  return Object.assign(state, server, { settings })
}
