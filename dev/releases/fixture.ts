import type { Ledger } from '../stand-ins/polar/ledger'

// What a folder in tests/fixtures/releases holds. `npm run fixture:release` writes it, and the
// upgrade test reads it. Old folders are never rewritten, so a field added here is optional.

export const RELEASES = 'tests/fixtures/releases'

export const FILES = {
  manifest: 'manifest.json',
  responses: 'responses.json.gz',
  database: 'app.db.gz',
  backup: 'backup.db.gz',
  polar: 'polar-ledger.json',
  scan: 'plugin-payload.json',
}

/** The files of DATA_DIR that are kept beside the database, under their own names. */
export const KEY_FILES = ['data-key', 'session-secret']

export type Cookies = Record<string, string>

/** An account, and the cookies of a browser that is signed in to it. */
export type Account = { email: string; cookies: Cookies }

/** Who is in the database, and the secrets that they hold. Links are paths on the site. */
export type Manifest = {
  commit: string
  recordedAt: string
  /** APP_URL at the time, with which the links in waiting mail begin. */
  origin: string
  /** Of every account. */
  password: string
  staff: Account & { totpKey: string }
  twoStep: Account & { totpKey: string; recoveryCodes: string[]; awaitingCode: Cookies }
  changedEmail: Account & { earlierEmail: string; earlierWebsite: string }
  buyers: (Account & { subscriptionId: string; price: string })[]
  /** The contact on an order that one of the buyers paid for. */
  otherContact: Account
  openCheckout: Account & { checkoutId: string }
  audit: Account & { reportIds: string[]; pairingCode: string; unusedPairingCode: string }
  /** Browsers with a receipt or a draft, each with a page and a text that it shows only to them. */
  browsers: { holding: string; cookies: Cookies; path: string; shows: string }[]
  links: {
    report: string
    download: string
    optOut: { email: string; path: string }
    confirm: { email: string; path: string; cookies: Cookies }
    signIn: { email: string; path: string }
    reset: { email: string; path: string }
    changeEmail: Account & { newEmail: string; path: string }
  }
  flaggedEmail: string
  suppressedEmail: string
  /** `linksTo` is the start of a link's path. */
  waitingMail: { to: string; linksTo: string }[]
}

/** What the release itself answered, once all of the data was in. */
export type Responses = {
  /** By path. */
  csv: Record<string, string>
  /** By path: the values in the first panel of each lead's page, and the staff's notes. */
  leadPages: Record<string, string[]>
  /** By email: the export that staff make. */
  staffExports: Record<string, unknown>
  /** By email: the download from the account page. */
  accountExports: Record<string, unknown>
  /** By id. */
  reports: Record<string, unknown>
}

export type PolarLedger = Pick<Ledger, 'checkouts' | 'customers' | 'subscriptions' | 'orders'>

export const accountsIn = (manifest: Manifest): Account[] => [
  manifest.staff,
  manifest.twoStep,
  manifest.changedEmail,
  ...manifest.buyers,
  manifest.otherContact,
  manifest.openCheckout,
  manifest.audit,
]
