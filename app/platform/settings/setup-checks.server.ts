import catalog from '../../generated/catalog'
import { productSetting } from './product-setting'
import type { Settings } from './schema'
import { settings } from './settings.server'

type Name = keyof Settings

export type SetupCheck = {
  title: string
  /** `required`: a flow of the site does not complete without it. */
  level: 'required' | 'optional'
  /** Where it is set: the names of settings, or places in the owner's folder. */
  settings: string[]
  /** Those of `settings` that still need a value. None means that it is set up. */
  missing: string[]
  /** What happens until then. */
  effect: string
}

type Rule = Omit<SetupCheck, 'settings' | 'missing'> & {
  settings: Name[]
  isSet?: (given: Settings) => boolean
}

const polarProducts: Name[] = [
  ...catalog.plans.filter(({ isOnSale }) => isOnSale).map(({ id }) => productSetting(id)),
  'POLAR_PRODUCT_ENTERPRISE',
  'POLAR_PRODUCT_ENTERPRISE_ACCESSIBILITY',
]

const rules: Rule[] = [
  {
    title: 'Public HTTPS address',
    level: 'required',
    settings: ['APP_URL'],
    isSet: ({ APP_URL }) => APP_URL.startsWith('https:'),
    effect: 'Links in mail use a plain http:// address, and cookies are not marked Secure.',
  },
  {
    title: 'Contact address',
    level: 'required',
    settings: ['CONTACT_EMAIL'],
    effect:
      'Pages give no email address. Without NOTIFY_EMAILS, nobody is mailed about a new lead.',
  },
  {
    title: 'Sending mail',
    level: 'required',
    settings: ['POSTMARK_SERVER_TOKEN', 'MAIL_FROM'],
    effect: 'All mail waits in the outbox, so nobody can confirm an account or reset a password.',
  },
  {
    title: 'Checkout',
    level: 'required',
    settings: ['POLAR_ACCESS_TOKEN', ...polarProducts],
    effect: 'Checkout ends in an error for whatever has no product. The lead is kept.',
  },
  {
    title: 'Payment events',
    level: 'required',
    settings: ['POLAR_WEBHOOK_SECRET'],
    effect: 'Events from Polar are refused, so changes to subscriptions show late.',
  },
  {
    title: 'Bounce reports',
    level: 'optional',
    settings: ['POSTMARK_WEBHOOK_SECRET'],
    effect: 'Bounces and spam complaints do not show in the mail log.',
  },
  {
    title: 'Metrics',
    level: 'optional',
    settings: ['METRICS_TOKEN'],
    effect: 'There is no /metrics, so monitoring cannot see mail that is stuck.',
  },
  {
    title: 'Scheduled backups',
    level: 'optional',
    settings: ['BACKUP_EVERY_HOURS'],
    effect: 'A backup is made only on command and before a migration.',
  },
  {
    title: 'Encrypted backups',
    level: 'required',
    settings: ['BACKUP_AGE_RECIPIENTS'],
    effect: 'The site does not start at an https:// address. Make a key with: rampart backup-key',
  },
  {
    title: 'Notifications by webhook',
    level: 'optional',
    settings: ['NOTIFY_WEBHOOK_URL'],
    effect: 'Notifications come by mail alone.',
  },
  {
    title: 'Vulnerability feed',
    level: 'optional',
    settings: ['WORDFENCE_API_KEY'],
    effect: 'Audit reports say that known vulnerabilities were not checked.',
  },
  {
    title: 'Time zone',
    level: 'optional',
    settings: ['TIME_ZONE'],
    isSet: ({ TIME_ZONE }) => TIME_ZONE !== 'UTC',
    effect: 'The morning mail goes at 7:00 UTC.',
  },
  {
    title: 'Booking calendar',
    level: 'optional',
    settings: ['CALENDAR_URL'],
    effect: 'The booking page offers the call-back form alone.',
  },
  {
    title: 'Founder’s name',
    level: 'optional',
    settings: ['FOUNDER_NAME'],
    effect: 'Pages say “our founder”. It can also be given in owner/firm.yaml.',
  },
  {
    title: 'Offer deadline',
    level: 'optional',
    settings: ['OFFER_DEADLINE'],
    isSet: ({ OFFER_DEADLINE }) => new Date(OFFER_DEADLINE) > new Date(),
    effect: 'The deadline has passed, so the offer page says “Deadline reached”.',
  },
]

/** What is configured and what is not. It names settings and never gives their values. */
export const setupChecks = (given: Settings = settings()): SetupCheck[] =>
  rules.map(({ isSet, ...check }) => ({
    ...check,
    missing: check.settings.filter((name) => !(isSet ? isSet(given) : given[name])),
  }))
