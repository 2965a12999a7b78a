import type { Facts } from './rule'
import { nameOf } from './wording'

// A name earns no pass. It only tells "installed but idle" from "done where a scan cannot see".
const SLUG_PATTERNS = {
  twoStep:
    /two-factor|2fa|2-factor|authenticator|^wordfence|^better-wp-security$|^ithemes-security|^all-in-one-wp-security/,
  signInService: /^duo-|saml|openid-connect|^auth0$|^wpo365|^miniorange/,
  backup: /backup|backwpup|^updraftplus|^duplicator|^all-in-one-wp-migration$/,
  backupService: /^vaultpress$|^blogvault|^jetpack-backup$|^worker$/,
}

/** The name of an active plugin that offers this. */
export function pluginFor(facts: Facts, purpose: keyof typeof SLUG_PATTERNS) {
  const plugin = facts
    .read('extensions')
    .items.find(
      ({ type, active, slug }) => type === 'plugin' && active && SLUG_PATTERNS[purpose].test(slug),
    )
  return plugin && nameOf(plugin)
}
