import { SUSPENSION_DAYS } from '~/features/care/scan-schedule'
import {
  BACKUPS_ALWAYS_KEPT,
  POST_RESULT_LIFETIME,
  RETENTION_DAYS,
} from '~/platform/retention/periods'
import { plural } from '~/platform/text'
import { HOUR } from '~/platform/time'
import type { BackupPolicy } from './practices'

export type Retention = { title: string; kept: string }

export type StoredRecord = Retention & { holds: string }

const days = (count: number) => plural(count, 'day')

/** What is stored about a customer. */
export const records = {
  requests: {
    title: 'Requests and messages',
    holds:
      'what you type into a form or tell us by phone, with its time and any record of the link that brought you',
    kept: 'until they are erased, which you can ask for at any time. Our notes and the record of email about a request go with it',
  },
  account: {
    title: 'Your account',
    holds:
      'your email address and any earlier one, when you registered and confirmed it, and a one-way hash of your password. With two-step verification, it also holds your app’s key, encrypted, and hashes of your recovery codes',
    kept: 'until you delete it, or have it erased. One that is never confirmed goes after a week',
  },
  organization: {
    title: 'Your organization',
    holds: 'its name, its members and their roles, and its invitations',
    kept: 'until it is deleted with its last member',
  },
  billing: {
    title: 'Billing',
    holds:
      'each checkout’s link and outcome, your customer number at Polar, your subscription’s product, price, status and dates, and for an invoice the purchase order number and billing details that you type',
    kept: 'until your organization is deleted. A canceled subscription that is still running, or a checkout that can still be paid, stays, with no name or address, until Polar ends it. We keep our record of an invoice that we have sent',
  },
  history: {
    title: 'A site’s history',
    holds:
      'each scan’s time and grade, its reports, which list its software too, and when each finding opened and closed',
    kept: 'until the site is deleted, which an owner can do on its page. With no account, it stays until your request is erased',
  },
  software: {
    title: 'A connected site’s software',
    holds: 'the names and versions in its latest scan',
    kept: 'until the site is disconnected or removed, or about an hour after its plan or trial ends',
  },
  connection: {
    title: 'A site’s connection',
    holds: 'a hash of its secret, when the site last called, and who ended it',
    kept: `until the site is deleted. It stops working ${days(SUSPENSION_DAYS)} after the plan or trial ends`,
  },
  summaries: {
    title: 'Monthly summaries',
    holds: 'the names of your sites, and their findings',
    kept: 'until your organization is deleted',
  },
} satisfies Record<string, StoredRecord>

function backupSchedule(everyHours: number) {
  if (everyHours === 0) return 'before an upgrade changes it'
  if (everyHours === 24) return 'every day'
  return everyHours === 1 ? 'every hour' : `every ${everyHours} hours`
}

export const backupRecord = ({ everyHours, keepDays, encrypted }: BackupPolicy): StoredRecord => ({
  title: 'Backups',
  holds: `${encrypted ? 'an encrypted' : 'a'} copy that we make of this site’s database ${backupSchedule(everyHours)}`,
  kept: `${days(keepDays)}. The latest is kept until there are ${BACKUPS_ALWAYS_KEPT} newer ones`,
})

/** What the site keeps in order to work, whose title says what it holds. */
export const workingRecords: Retention[] = [
  { title: 'A signed-in session', kept: 'until you sign out, or about an hour after it expires' },
  {
    title: 'Sign-in, confirmation and reset links, and invitations',
    kept: `until they are used, or ${days(RETENTION_DAYS.accountLink)} after they expire`,
  },
  {
    title: 'Report links, download links and pairing codes',
    kept: `up to ${days(RETENTION_DAYS.leadLink)} after they expire, so that an old link can offer you a new one`,
  },
  {
    title: 'Our answer to a form',
    // The purge runs hourly, so it can come an hour after the answer expires.
    kept: `up to ${plural(POST_RESULT_LIFETIME / HOUR + 1, 'hour')}, encrypted so that only your browser can ask for it again`,
  },
  { title: 'The record of other email', kept: days(RETENTION_DAYS.mailLog) },
  {
    title: 'A bounce or a spam report',
    kept: 'as a one-way code made from your email address, even after an erasure, so that we do not mail you again',
  },
  {
    title: 'When you last changed your password, email or second factor, or left a team or a role',
    kept: 'until your account is deleted, so that restoring a backup does not undo the change',
  },
  {
    title: 'The record of an erasure',
    kept: 'for good, as its time and one-way codes made from your email address and account, so that we can erase you again if we restore a backup',
  },
]

export const ERASURE =
  'What is erased leaves the database at once, and leaves the backups as they are deleted.'
