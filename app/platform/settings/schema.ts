import { resolve } from 'node:path'
import * as z from 'zod'
import catalog from '../../generated/catalog'
import { firm } from '../firm'
import { normalizeEmail } from '../forms/email'
import { productSetting } from './product-setting'
import { quoteDisplayName } from './sender'

/** A token or a folder. With half a pair of quotes, it would be taken for another one. */
const unquoted = z.string().refine((value) => !/^["'“”‘’]|["'“”‘’]$/.test(value), {
  error: 'has a stray quote. Write it without quotes',
})
const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' })
const origin = webUrl
  .refine((value) => !URL.canParse(value) || new URL(value).href === `${new URL(value).origin}/`, {
    error: 'must be an origin with no path, such as https://www.example.com',
  })
  .transform((value) => new URL(value).origin)
const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error })
}
const email = z
  .string()
  .transform(normalizeEmail)
  .pipe(z.string({ error: 'must be an email address' }))
const commaList = z.string().transform((list) => list.split(',').map((item) => item.trim()))
const isTimeZone = (timeZone: string) => {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }))
  } catch {
    return false
  }
}
const productId = z.guid({ error: "must be a Polar product's id, which is a UUID" }).optional()
const planSettings = catalog.plans.map(({ id }) => productSetting(id))
const planProducts = Object.fromEntries(planSettings.map((name) => [name, productId])) as Record<
  (typeof planSettings)[number],
  typeof productId
>
const SENDER = /^(?:[^<>\r\n]+<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/

/** Every setting, under the name that operators use. docs/settings.md explains them. */
export const settingsSchema = z
  .object({
    APP_URL: origin.optional(),
    PORT: wholeNumber(1, 65535).default(3000),
    HOST: z.string().default('127.0.0.1'),
    TRUST_PROXY: wholeNumber(0, 10).default(0),
    DATA_DIR: unquoted.default('data'),
    SESSION_SECRET: commaList
      .refine((secrets) => secrets.every((secret) => secret.length >= 16), {
        error: 'must be a comma list of secrets, each of 16 characters or more',
      })
      .optional(),
    LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error'], { error: 'must be debug, info, warn or error' })
      .default('info'),
    RATE_LIMIT_SCALE: z.coerce
      .number({ error: 'must be a number above 0' })
      .positive({ error: 'must be a number above 0' })
      .default(1),

    BACKUP_DIR: unquoted.optional(),
    BACKUP_EVERY_HOURS: wholeNumber(0, 720).default(24),
    BACKUP_KEEP_DAYS: wholeNumber(1, 3650).default(30),
    BACKUP_AGE_RECIPIENTS: commaList
      .refine((keys) => keys.every((key) => /^age1[a-z0-9]{58,}$/.test(key)), {
        error: 'must be a comma list of age public keys, which start with age1',
      })
      .optional(),
    METRICS_TOKEN: z
      .string()
      .regex(/^[!-~]{16,}$/, { error: 'must be 16 characters or more, in ASCII with no spaces' })
      .optional(),

    SITE_NAME: z.string().max(60, { error: 'must be 60 characters or fewer' }).default(firm.name),
    FOUNDER_NAME: z
      .string()
      .optional()
      .transform((name) => name ?? firm.founder ?? undefined),
    CONTACT_EMAIL: email.optional(),
    CALENDAR_URL: webUrl.optional(),
    OFFER_DEADLINE: z.iso
      .datetime({ offset: true, error: 'must be a time with its zone, like 2027-06-01T00:00:00Z' })
      .default('2025-06-01T00:00:00Z'),

    LEAD_SOURCES: z.enum(['on', 'off'], { error: 'must be on or off' }).default('on'),
    TIME_ZONE: z
      .string()
      .refine(isTimeZone, { error: 'must be a time zone, such as America/New_York' })
      .default('UTC'),
    NOTIFY_EMAILS: commaList.pipe(z.array(email).max(10, 'can hold at most 10')).optional(),
    NOTIFY_WEBHOOK_URL: webUrl.optional(),
    NOTIFY_WEBHOOK_SECRET: z
      .string()
      .regex(/^whsec_[A-Za-z0-9+/]{32,86}={0,2}$/, {
        error: 'must be whsec_ followed by 24 to 64 random bytes in base64',
      })
      .optional(),

    POSTMARK_SERVER_TOKEN: unquoted.optional(),
    POSTMARK_API_URL: origin.default('https://api.postmarkapp.com'),
    POSTMARK_WEBHOOK_SECRET: z
      .string()
      .regex(/^[\w-]{16,}$/, { error: 'must be 16 or more letters, digits, dashes or underscores' })
      .optional(),
    MAIL_FROM: z
      .string()
      .regex(SENDER, { error: 'must be an address, or a name and an <address>' })
      .transform(quoteDisplayName)
      .optional(),

    POLAR_ACCESS_TOKEN: unquoted.optional(),
    POLAR_API_URL: origin.default('https://api.polar.sh'),
    POLAR_WEBHOOK_SECRET: unquoted.optional(),
    ...planProducts,
    POLAR_PRODUCT_ENTERPRISE: productId,
    POLAR_PRODUCT_ENTERPRISE_ACCESSIBILITY: productId,

    WORDFENCE_API_KEY: unquoted.optional(),
    WORDFENCE_API_URL: origin.default('https://www.wordfence.com'),
  })
  .refine((given) => !given.POSTMARK_SERVER_TOKEN || given.MAIL_FROM || given.CONTACT_EMAIL, {
    path: ['MAIL_FROM'],
    error: 'must be set when POSTMARK_SERVER_TOKEN is',
  })
  .refine((given) => !given.NOTIFY_WEBHOOK_URL || given.NOTIFY_WEBHOOK_SECRET, {
    path: ['NOTIFY_WEBHOOK_SECRET'],
    error: 'must be set when NOTIFY_WEBHOOK_URL is',
  })
  .transform((given) => ({
    ...given,
    APP_URL: given.APP_URL ?? `http://localhost:${given.PORT}`,
    DATA_DIR: resolve(given.DATA_DIR),
    BACKUP_DIR: resolve(given.BACKUP_DIR ?? resolve(given.DATA_DIR, 'backups')),
    MAIL_FROM: given.MAIL_FROM ?? given.CONTACT_EMAIL,
  }))

export type Settings = z.output<typeof settingsSchema>
