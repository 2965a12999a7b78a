// Receives Postmark's reports of bounces and complaints.
import * as z from 'zod'
import { transact } from '../db/client.server'
import { normalizeEmail } from '../forms/email'
import { readBody } from '../http/body.server'
import { requestLog } from '../http/request-context.server'
import { redact } from '../logging/redact'
import { secretsMatch } from '../security/crypto.server'
import { settings } from '../settings/settings.server'
import { liftSuppression, suppress } from './suppression.server'

const report = z.object({
  RecordType: z.enum(['Bounce', 'SpamComplaint']),
  Type: z.string(),
  Email: z.string(),
  Name: z.string().nullish(),
  Details: z.string().nullish(),
  Inactive: z.boolean().optional(),
  Metadata: z.object({ outbox_id: z.string().optional() }).nullish(),
})

const subscriptionChange = z.object({ Recipient: z.string(), SuppressSending: z.boolean() })

// Postmark reports these as bounces, although the mail arrived or still may.
const NOT_FAILURES = [
  'AddressChange',
  'AutoResponder',
  'ChallengeVerification',
  'OpenRelayTest',
  'Subscribe',
  'Transient',
  'Unsubscribe',
]

function recordReport(event: z.output<typeof report>) {
  const isComplaint = event.RecordType === 'SpamComplaint' || event.Type === 'SpamComplaint'
  if (!isComplaint && NOT_FAILURES.includes(event.Type)) return
  const email = normalizeEmail(event.Email)
  const id = event.Metadata?.outbox_id
  // The receiving server's message often quotes the email.
  const why = redact([event.Name ?? event.Type, event.Details].filter(Boolean).join(': '))
  const data = isComplaint
    ? { lastError: 'The recipient marked it as spam' }
    : { lastError: why, status: 'failed' as const }

  return transact(async (tx) => {
    // Postmark may repeat an event after staff have dealt with it.
    if (id) await tx.mail.updateMany({ where: { id, status: { not: 'dismissed' } }, data })
    if (!email) return
    if (isComplaint) await suppress(tx, email, 'spam complaint')
    else if (event.Inactive ?? event.Type === 'HardBounce') await suppress(tx, email, 'hard bounce')
  })
}

/** Throws a ZodError on a malformed event. Idempotent. */
async function recordPostmarkEvent(event: unknown) {
  const { RecordType } = z.object({ RecordType: z.string() }).parse(event)
  if (RecordType === 'Bounce' || RecordType === 'SpamComplaint') {
    await recordReport(report.parse(event))
  } else if (RecordType === 'SubscriptionChange') {
    const { Recipient, SuppressSending } = subscriptionChange.parse(event)
    const email = normalizeEmail(Recipient)
    if (email && !SuppressSending) await liftSuppression(email)
  }
}

const BODY_LIMIT = 1024 * 1024

/** Postmark signs nothing, so Basic auth is the proof. The user name does not matter. */
function isFromPostmark(request: Request) {
  const secret = settings().POSTMARK_WEBHOOK_SECRET
  const [, encoded = ''] = /^Basic (\S+)$/i.exec(request.headers.get('Authorization') ?? '') ?? []
  const [, password] = /:(.*)/s.exec(Buffer.from(encoded, 'base64').toString()) ?? []
  return Boolean(secret && password && secretsMatch(password, secret))
}

/**
 * Postmark is reported to drop an event after a 401, and to repeat it for an hour after a 503,
 * which is time to mend the password. Its name proves nothing, and only chooses the refusal.
 */
function refuse(request: Request) {
  requestLog(request).warn('A Postmark event did not carry POSTMARK_WEBHOOK_SECRET')
  const text = 'The password must be POSTMARK_WEBHOOK_SECRET.'
  return /^Postmark/i.test(request.headers.get('User-Agent') ?? '') &&
    request.headers.has('Authorization')
    ? new Response(text, { status: 503 })
    : new Response(text, {
        status: 401,
        headers: { 'WWW-Authenticate': 'Basic realm="Postmark webhook"' },
      })
}

export async function receivePostmarkEvent(request: Request) {
  if (!isFromPostmark(request)) return refuse(request)
  const body = await readBody(request, BODY_LIMIT)
  try {
    await recordPostmarkEvent(JSON.parse(body.toString()))
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error
    return new Response('The body is not a Postmark event.', { status: 400 })
  }
  return new Response('OK')
}
