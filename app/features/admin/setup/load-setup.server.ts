import { normalizeEmail } from '~/platform/forms/email'
import { describeSuppression } from '~/platform/mail/bounces/suppression.server'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import { setupChecks } from '~/platform/settings/setup-checks.server'

export async function loadSetup() {
  const owner = normalizeEmail(settings().CONTACT_EMAIL ?? '')
  const reason = owner && (await describeSuppression(owner))
  return {
    checks: setupChecks(),
    webhooks: {
      Polar: absoluteUrl('/webhooks/polar'),
      Postmark: absoluteUrl('/webhooks/postmark'),
    },
    ownerStopped: owner && reason ? { email: owner, reason } : null,
  }
}

export type Setup = Awaited<ReturnType<typeof loadSetup>>
