import { Errors, Models, ServerClient } from 'postmark'
import { errorMessage } from '../logging/log.server'
import { once } from '../once'
import { settings } from '../settings/settings.server'
import type { Attempt, Outgoing, Tried } from './attempts.server'
import type { MailBody } from './message'

// An invalid message and an inactive recipient. Any other failure is fixable, so it is retried.
const PERMANENT_ERROR_CODES = [300, 406]

// Code 300 also reports a bad MAIL_FROM, which is no fault of the message.
const ABOUT_SENDER = /\bFrom\b|[Ss]ender [Ss]ignature/

const NOT_POSTMARK = 'The reply was not from Postmark'

export const canSendMail = () => Boolean(settings().POSTMARK_SERVER_TOKEN)

export const postmark = once(() => {
  const url = new URL(settings().POSTMARK_API_URL)
  return new ServerClient(settings().POSTMARK_SERVER_TOKEN ?? '', {
    requestHost: url.host,
    useHttps: url.protocol === 'https:',
    timeout: 10,
  })
})

function failure(code: number | undefined, reason: string): Attempt {
  const isFinal = PERMANENT_ERROR_CODES.includes(code ?? 0) && !ABOUT_SENDER.test(reason)
  return {
    outcome: isFinal ? 'failed' : 'waiting',
    reason: code ? `Postmark code ${code}: ${reason}` : reason,
  }
}

type Reply = Partial<Models.MessageSendingResponse> | null | undefined

const failureIn = (reply: Reply) =>
  failure(reply?.ErrorCode, errorMessage(reply?.Message ?? NOT_POSTMARK))

const attemptIn = (reply: Reply): Attempt =>
  reply?.ErrorCode === 0 && reply.MessageID
    ? { outcome: 'sent', messageId: reply.MessageID }
    : failureIn(reply)

function toPostmark(mail: Outgoing): Models.Message {
  const { html, text, replyTo }: MailBody = JSON.parse(mail.json)
  return {
    From: settings().MAIL_FROM ?? '',
    To: mail.recipient,
    ReplyTo: replyTo ?? settings().CONTACT_EMAIL,
    Subject: mail.subject,
    HtmlBody: html,
    TextBody: text,
    MessageStream: 'outbound',
    // Tracking would pass our tokens through Postmark's own host.
    TrackLinks: Models.LinkTrackingOptions.None,
    Tag: mail.kind,
    Metadata: { outbox_id: mail.id },
  }
}

/** An attempt for each mail, or one failure for the whole call. */
async function callPostmark(mails: Outgoing[]): Promise<Tried[] | Attempt> {
  try {
    // The SDK resolves any 200, even a proxy's HTML page.
    const replies: Reply[] | Reply = await postmark().sendEmailBatch(mails.map(toPostmark))
    if (!Array.isArray(replies)) return failureIn(replies)
    if (replies.length !== mails.length) return failureIn(null)
    return mails.map((mail, index) => ({ mail, result: attemptIn(replies[index]) }))
  } catch (error) {
    if (!(error instanceof Errors.PostmarkError)) return failure(undefined, errorMessage(error))
    const status = error.statusCode ? `HTTP ${error.statusCode}, ` : ''
    return failure(error.code, `${status}${errorMessage(error)}`)
  }
}

export async function sendThroughPostmark(mails: Outgoing[]): Promise<Tried[]> {
  if (mails.length === 0) return []
  const result = await callPostmark(mails)
  if (Array.isArray(result)) return result
  if (result.outcome !== 'failed' || mails.length === 1)
    return mails.map((mail) => ({ mail, result }))
  // The whole call was refused for one of its messages. Halving finds it, and sends the rest.
  const half = Math.ceil(mails.length / 2)
  const first = await sendThroughPostmark(mails.slice(0, half))
  return [...first, ...(await sendThroughPostmark(mails.slice(half)))]
}
