import { withdrawConsent } from '~/features/leads/opt-out/opt-out.server'
import { revokeAuditTokens } from '~/features/organizations/site-tokens.server'
import { liftSuppression } from '~/platform/mail/bounces/suppression.server'
import { plural } from '~/platform/text'
import { badRequest } from '../query.server'

/** Handles a button on the review page. Returns the title of its notice. */
export async function applyPrivacyAction(change: unknown, email: string, actor: string) {
  switch (change) {
    case 'allow':
      await liftSuppression(email)
      return 'Mail is allowed again'
    case 'opt-out':
      await withdrawConsent(email, actor)
      return 'Opt-out recorded'
    case 'end-links':
      return `${plural(await revokeAuditTokens(email), 'link or code', 'links and codes')} ended`
    default:
      throw badRequest('“change” must be allow, opt-out or end-links.')
  }
}
