import { absoluteUrl } from '~/platform/settings/settings.server'
import { setupChecks } from '~/platform/settings/setup-checks.server'
import { ownerChecks } from './owner-checks.server'

export function loadSetup() {
  return {
    checks: [...ownerChecks(), ...setupChecks()],
    webhooks: {
      Polar: absoluteUrl('/webhooks/polar'),
      Postmark: absoluteUrl('/webhooks/postmark'),
    },
  }
}

export type Setup = ReturnType<typeof loadSetup>
