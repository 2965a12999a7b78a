// The URL is a secret, and both an error's message and a reply can quote it. So a reason is made of
// our own words, a status and a short code.
import { unescape } from 'node:querystring'
import { Webhook } from 'standardwebhooks'
import { steadyNow } from '../scheduling/clock.server'
import { settings } from '../settings/settings.server'
import { HOUR, SECOND } from '../time'
import { backoffMs, type Attempt, type Outgoing } from './attempts.server'
import { lanes, resume } from './lanes.server'
import { chatText, type WebhookEvent } from './webhook-event.server'

const TIMEOUT_SECONDS = 10
const LONGEST_RETRY_AFTER = HOUR

function signatureHeaders(id: string, body: string) {
  const key = Buffer.from(settings().NOTIFY_WEBHOOK_SECRET?.replace('whsec_', '') ?? '', 'base64')
  const now = new Date()
  return {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / SECOND)),
    'webhook-signature': new Webhook(key, { format: 'raw' }).sign(id, now, body),
  }
}

async function post(id: string, body: string) {
  const url = new URL(settings().NOTIFY_WEBHOOK_URL ?? '')
  const headers = new Headers({ 'Content-Type': 'application/json', ...signatureHeaders(id, body) })
  // `fetch` refuses a URL with a password in it.
  if (url.username || url.password) {
    const credentials = Buffer.from(unescape(`${url.username}:${url.password}`))
    headers.set('Authorization', `Basic ${credentials.toString('base64')}`)
    url.username = url.password = ''
  }
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * SECOND)
  return fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal })
}

/** Slack names a cause in a word or two, such as `channel_is_archived`. No more is read. */
async function codeIn({ body }: Response) {
  const reader = body?.getReader()
  const chunk = await reader?.read().catch(() => null)
  await reader?.cancel().catch(() => null)
  const text = new TextDecoder().decode(chunk?.value)
  return /^[a-z_]{1,40}$/.test(text) && !settings().NOTIFY_WEBHOOK_URL?.includes(text) ? text : null
}

/** The header is a number of seconds or a date. */
function retryAfterMs({ headers }: Response) {
  const given = headers.get('Retry-After') ?? ''
  const wait = /^\d+$/.test(given) ? Number(given) * SECOND : Date.parse(given) - Date.now()
  return wait > 0 ? Math.min(wait, LONGEST_RETRY_AFTER) : undefined
}

async function attemptIn(response: Response): Promise<Attempt> {
  if (response.ok) {
    await response.body?.cancel().catch(() => null)
    return { outcome: 'sent' }
  }
  const code = await codeIn(response)
  const cause = response.status < 400 ? 'a redirect, which is not followed' : code
  return {
    outcome: 'waiting',
    reason: `The webhook answered HTTP ${response.status}${cause ? ` (${cause})` : ''}`,
    retryAfterMs: retryAfterMs(response),
  }
}

function whyUnreachable(error: unknown) {
  const { name, cause } = error instanceof Error ? error : new Error()
  if (name === 'TimeoutError') return `The webhook did not answer within ${TIMEOUT_SECONDS} seconds`
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : ''
  return `The webhook could not be reached${/^[A-Z_]+$/.test(code) ? ` (${code})` : ''}`
}

let failuresInARow = 0

/** A failure pauses the whole lane, so a webhook that is down is not asked once for each event. */
function pace(attempt: Attempt) {
  if (attempt.outcome === 'sent') {
    if (failuresInARow > 0) resume(lanes.webhook)
    failuresInARow = 0
  } else if (attempt.outcome === 'waiting') {
    failuresInARow += 1
    lanes.webhook.isRecovering = false
    lanes.webhook.lookAt = steadyNow() + backoffMs(failuresInARow)
    lanes.webhook.askedToWaitUntil = steadyNow() + (attempt.retryAfterMs ?? 0)
  }
}

/** No failure is final, not even a 404 or a 410: the event goes once the URL is mended. */
export async function postEvent(mail: Outgoing) {
  const event: WebhookEvent = JSON.parse(mail.json)
  const result = await post(mail.id, JSON.stringify({ ...event, text: chatText(event.data) }))
    .then(attemptIn)
    .catch((error: unknown): Attempt => ({ outcome: 'waiting', reason: whyUnreachable(error) }))
  pace(result)
  return { mail, result }
}
