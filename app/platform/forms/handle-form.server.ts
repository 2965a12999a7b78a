import { json } from '@remix-run/node'
import type * as z from 'zod/mini'
import { readFormData } from '../http/body.server'
import { mayRecordSource, readCookie, sessionToken, SOURCE_COOKIE } from '../http/cookies.server'
import { errorNotice, type Notice } from '../http/notice'
import { clientIp, requestId, requestLog } from '../http/request-context.server'
import { countSubmission } from '../metrics/registry.server'
import { createRateLimit, RateLimitError } from '../security/rate-limit.server'
import { plural } from '../text'
import { MINUTE } from '../time'
import {
  failureNotice,
  HONEYPOT,
  invalidNotice,
  parseForm,
  type FormDefinition,
  type Rejection,
} from './definition'
import { FormError } from './form-error'
import { browserOf, postIdIn } from './post-id.server'

export type Sender = {
  ip: string
  /** Random, and the same from any network. A post with no id has none. */
  browser: string | null
  /** The honeypot was filled in. */
  flagged: boolean
  /** From the session cookie, and not yet checked. */
  sessionToken?: string
  /** The cookie that says where they came from, unless it may not be used. Not yet checked. */
  source?: string
}

const ipRateLimit = createRateLimit({
  limit: 60,
  window: MINUTE,
  reason: 'Too many forms were sent from your network.',
})

function rateLimitNotice({ message, retryAfterSeconds: seconds }: RateLimitError): Notice {
  const wait = seconds > 90 ? plural(Math.ceil(seconds / 60), 'minute') : plural(seconds, 'second')
  return errorNotice('Please wait', `${message} Try again in ${wait}.`)
}

/**
 * The one wrapper around every form's action: it reads and validates the post, applies the rate
 * limit, and turns any failure into the same form again with everything typed still in it.
 */
export async function handleForm<Schema extends z.ZodMiniObject>(
  request: Request,
  form: FormDefinition<Schema>,
  accept: (value: z.output<Schema>, sender: Sender) => Promise<Response>,
): Promise<Response> {
  const formData = await readFormData(request)
  const submission = parseForm(form.schema, formData)

  function reject(notice: Notice, init: ResponseInit, messages: Record<string, string> = {}) {
    countSubmission(form.id, init.status ?? 400)
    const fieldErrors = Object.entries(messages).map(([name, message]) => [name, [message]])
    const result = submission.reply({
      hideFields: form.secrets,
      fieldErrors: Object.fromEntries(fieldErrors),
    })
    return json<Rejection>({ formId: form.id, result, notice }, init)
  }

  const invalid = invalidNotice(form, submission.payload)
  if (submission.status !== 'success') return reject(invalid, { status: 400 })

  try {
    const ip = clientIp(request)
    ipRateLimit.take(ip)
    const flagged = Boolean(formData.get(HONEYPOT))
    const postId = postIdIn(formData)
    const browser = postId && browserOf(postId)
    const source = mayRecordSource(request.headers.get('Sec-GPC'))
      ? readCookie(request.headers.get('Cookie'), SOURCE_COOKIE)
      : undefined
    const sender = { ip, browser, flagged, sessionToken: sessionToken(request), source }
    const response = await accept(submission.value, sender)
    countSubmission(form.id, response.status)
    return response
  } catch (error) {
    if (error instanceof Response) throw error
    if (error instanceof FormError) {
      const { notice = invalid, status = 400, fields } = error.details
      return reject(notice, { status }, fields)
    }
    if (error instanceof RateLimitError) {
      const headers = { 'Retry-After': String(error.retryAfterSeconds) }
      return reject(rateLimitNotice(error), { status: 429, headers })
    }
    requestLog(request).error({ form: form.id, error }, 'A form could not be carried out')
    const notice = failureNotice(form)
    const text = `${notice.text} Reference: ${requestId(request)}.`
    return reject({ ...notice, text }, { status: 503 })
  }
}
