import type { models } from '@polar-sh/sdk/2027-01'

/** What earlier releases told operators to give the token. Those tokens must keep working. */
export const RELEASED_SCOPES: models.Scope[] = [
  'checkouts:read',
  'checkouts:write',
  'subscriptions:read',
  'orders:read',
  'products:read',
  'customer_sessions:write',
]

/** What an operator chooses in Polar's dashboard, and what Polar and the banks decide. */
export const defaultOptions = () => ({
  scopes: new Set<models.Scope>([...RELEASED_SCOPES, 'subscriptions:write', 'refunds:write']),
  preventTrialAbuse: false,
  allowMultipleSubscriptions: false,
  /** The API versions that are served, each with its `Sunset` if it is deprecated. */
  versions: new Map<string, Date | null>([
    ['2026-10', new Date('2027-04-05')],
    ['2027-01', null],
  ]),
  /** While set, a refund stays pending until `finishRefund`. */
  slowRefunds: false,
})
