import { createHmac, randomUUID } from 'node:crypto'

export const WEBHOOK_SECRET = `whsec_${btoa('the stand-in signs with this key')}`

// Polar's key is the whole secret as it is written. Standard Webhooks would decode it first.
const KEY = Buffer.from(WEBHOOK_SECRET)

export type WebhookEvent = { id: string; type: string; body: string }

export const newEvent = (type: string, data: unknown): WebhookEvent => ({
  id: randomUUID(),
  type,
  body: JSON.stringify({ type, timestamp: new Date().toISOString(), data }),
})

/** Standard Webhooks headers. Each attempt is signed afresh, under the event's one id. */
export function signed({ id, body }: WebhookEvent, sentAt = Date.now(), key = KEY) {
  const timestamp = String(Math.floor(sentAt / 1000))
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')
  return {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  }
}

const MAX_ATTEMPTS = 10
const MAX_EXHAUSTED = 10

export function createWebhooks(siteUrl: string) {
  let sending: Promise<unknown> = Promise.resolve()
  let exhaustedInARow = 0
  /** The events that have failed, with the number of attempts so far. */
  const failed = new Map<WebhookEvent, number>()

  async function attempt(event: WebhookEvent) {
    if (webhooks.isDisabled) return
    const attempts = (failed.get(event) ?? 0) + 1
    failed.delete(event)
    const status = await webhooks.deliver(event).catch(() => 0)
    if (status >= 200 && status < 300) exhaustedInARow = 0
    else if (attempts < MAX_ATTEMPTS) failed.set(event, attempts)
    else webhooks.isDisabled = (exhaustedInARow += 1) >= MAX_EXHAUSTED
  }

  const webhooks = {
    /** While set, events are kept in `events` and not sent. */
    held: false,
    /** Set once ten events in a row have used up their attempts. */
    isDisabled: false,
    events: [] as WebhookEvent[],

    /** One attempt, which gives the site's status. As at Polar, a redirect is not followed. */
    async deliver(event: WebhookEvent, headers = signed(event)) {
      const response = await fetch(`${siteUrl}/webhooks/polar`, {
        method: 'POST',
        body: event.body,
        headers,
        redirect: 'manual',
        signal: AbortSignal.timeout(10_000),
      })
      await response.arrayBuffer()
      return response.status
    },

    /** Sends in the background, so a buyer may be back on the site before the news is. */
    emit(type: string, data: unknown) {
      const event = newEvent(type, data)
      webhooks.events.push(event)
      if (!webhooks.held) sending = sending.then(() => attempt(event))
    },

    /** Time passes, and each event that has failed is sent once more, the newest first. */
    retry() {
      sending = sending.then(async () => {
        for (const event of [...failed.keys()].reverse()) await attempt(event)
      })
      return sending
    },

    sent: () => sending,
  }
  return webhooks
}
