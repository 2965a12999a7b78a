import { Errors, ServerClient } from 'postmark'
import { errorMessage } from '../logging/log.server'
import { once } from '../once'
import { settings } from '../settings/settings.server'
import type { MailBody } from './outbox.server'

export type Attempt =
  { outcome: 'sent'; messageId: string } | { outcome: 'retry' | 'refused'; reason: string }

// An invalid message and an inactive recipient. Any other failure is fixable, so it is retried.
const PERMANENT_ERROR_CODES = [300, 406]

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
  const outcome = code !== undefined && PERMANENT_ERROR_CODES.includes(code) ? 'refused' : 'retry'
  return { outcome, reason: code ? `Postmark code ${code}: ${reason}` : reason }
}

export async function sendThroughPostmark(
  mail: MailBody & { id: string; kind: string; to: string; subject: string },
): Promise<Attempt> {
  try {
    const response = await postmark().sendEmail({
      From: settings().MAIL_FROM ?? '',
      To: mail.to,
      ReplyTo: mail.replyTo ?? settings().CONTACT_EMAIL,
      Subject: mail.subject,
      HtmlBody: mail.html,
      TextBody: mail.text,
      MessageStream: 'outbound',
      Tag: mail.kind,
      Metadata: { outbox_id: mail.id },
    })
    // The SDK resolves any 200, even a proxy's HTML page.
    if (response.ErrorCode === 0 && response.MessageID) {
      return { outcome: 'sent', messageId: response.MessageID }
    }
    return failure(
      response.ErrorCode,
      errorMessage(response.Message ?? 'The reply was not from Postmark'),
    )
  } catch (error) {
    if (!(error instanceof Errors.PostmarkError)) return failure(undefined, errorMessage(error))
    const status = error.statusCode ? `HTTP ${error.statusCode}, ` : ''
    return failure(error.code, `${status}${errorMessage(error)}`)
  }
}
