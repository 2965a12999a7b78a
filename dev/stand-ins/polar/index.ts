import type { IncomingMessage, ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import { listenOnLoopback, sendHtml, sendJson } from '../loopback'
import { answerApi, noSuchRoute } from './api'
import { createLedger } from './ledger'
import { checkoutPage, choices, page, portalPage } from './pages'
import { PRODUCTS } from './records'
import { createWebhooks, WEBHOOK_SECRET } from './webhooks'

const TOKEN = 'polar_oat_stand-in'

const faults = {
  down: (response: ServerResponse) => response.destroy(),
  stall: () => {},
  'stall-body': (response: ServerResponse) => response.writeHead(200).write('{"id":'),
  error: (response: ServerResponse) => response.writeHead(500).end('Internal Server Error'),
  'rate-limit': (response: ServerResponse) => response.writeHead(429, { 'Retry-After': 60 }).end(),
  'html-200': (response: ServerResponse) => sendHtml(response, '<h1>Gateway</h1>'),
  'empty-200': (response: ServerResponse) => sendJson(response, 200, {}),
}

export type PolarFault = keyof typeof faults

export const POLAR_FAULTS = Object.keys(faults) as PolarFault[]

/** Polar's API, checkout, portal and webhooks. Its own front page switches the faults. */
export async function startPolar(siteUrl: string) {
  const webhooks = createWebhooks(siteUrl)
  const ledger = createLedger(webhooks.emit)
  const state = {
    fault: null as PolarFault | null,
    /** Each call to the API, such as `POST /v1/refunds/`. */
    calls: [] as string[],
    /** Runs once Polar has acted on a call and before it answers. If it throws, the answer is lost. */
    beforeAnswer: null as ((call: string) => unknown) | null,
    webhooks,
    ...ledger,
  }

  function faultsPage(choice: string | null) {
    if (choice) state.fault = POLAR_FAULTS.find((fault) => fault === choice) ?? null
    const names = ['none', ...POLAR_FAULTS].map((name) => [name, name])
    const buttons = choices(Object.fromEntries(names))
    return page('Polar stand-in', `<p>The API's fault: ${state.fault ?? 'none'}</p>${buttons}`)
  }

  function pageAt({ pathname, searchParams }: URL, choice: string | null) {
    const key = pathname.split('/')[2]
    const checkout = ledger.checkouts.find((one) => one.client_secret === key)
    if (checkout) return checkoutPage(ledger, checkout, choice)
    const held = ledger.subscriptions.filter((one) => one.customer_id === key)
    const subscription =
      held.find(({ id }) => id === searchParams.get('subscription')) ?? held.at(-1)
    return subscription ? portalPage(ledger, subscription, choice) : faultsPage(choice)
  }

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url ?? '/', `http://${request.headers.host}`)
    const body = await text(request)
    if (!url.pathname.startsWith('/v1/')) {
      const outcome = pageAt(url, new URLSearchParams(body).get('choice'))
      if ('html' in outcome) return sendHtml(response, outcome.html)
      return response.writeHead(303, { Location: outcome.redirect }).end()
    }
    const call = `${request.method} ${url.pathname}`
    state.calls.push(call)
    if (state.fault) return faults[state.fault](response)
    const sunset = ledger.options.versions.get(String(request.headers['polar-version']))
    if (sunset === undefined) return sendJson(response, ...noSuchRoute)
    if (sunset) response.setHeader('Sunset', sunset.toUTCString())
    if (request.headers.authorization !== `Bearer ${TOKEN}`) {
      return sendJson(response, 401, { error: 'invalid_token' })
    }
    const reply = structuredClone(answerApi(ledger, request.method ?? 'GET', url, body))
    await state.beforeAnswer?.(call)
    sendJson(response, ...reply)
  }

  const server = await listenOnLoopback(handle)
  const settings = {
    POLAR_ACCESS_TOKEN: TOKEN,
    POLAR_API_URL: server.url,
    POLAR_WEBHOOK_SECRET: WEBHOOK_SECRET,
    ...Object.fromEntries(Object.entries(PRODUCTS).map(([setting, { id }]) => [setting, id])),
  }
  return Object.assign(state, server, { settings })
}
