import type { Facts } from './rule'

// Hosts often provide these themselves, which a scan cannot see, and the findings say so.
const SLUG_PATTERNS = {
  twoStep:
    /two-factor|2fa|2-factor|authenticator|^wordfence|^duo-|^better-wp-security$|^ithemes-security|^all-in-one-wp-security|saml|openid-connect/,
  backup:
    /backup|backwpup|^updraftplus|^duplicator|^vaultpress$|^blogvault|^all-in-one-wp-migration$/,
}

export function hasPluginFor(facts: Facts, purpose: keyof typeof SLUG_PATTERNS) {
  return facts
    .read('extensions')
    .items.some(
      ({ type, active, slug }) => type === 'plugin' && active && SLUG_PATTERNS[purpose].test(slug),
    )
}
