// What reconciliation last found. It is a file, so that `doctor` reads it without the database.
import * as z from 'zod'
import { transact } from '~/platform/db/client.server'
import { errorMessage } from '~/platform/logging/log.server'
import { settings } from '~/platform/settings/settings.server'
import { readDataFile, writeDataFile } from '~/platform/storage/data-dir.server'
import { formatDate, formatDateTime, fromNow, HOUR } from '~/platform/time'
import { warnOwner } from '../mail.server'
import { errorStatus, VersionRemovedError } from '../polar/sdk.server'

const FILE = 'polar-status.json'

const healthSchema = z.object({
  sunset: z.coerce.date().optional(),
  failure: z
    .object({ since: z.coerce.date(), cause: z.string(), isMailed: z.boolean() })
    .optional(),
})

type Health = z.output<typeof healthSchema>

function readHealth(): Health {
  try {
    return healthSchema.parse(JSON.parse(readDataFile(FILE) ?? '{}'))
  } catch {
    // The next run writes it again.
    return {}
  }
}

export const sunsetWarning = (sunset: Date) =>
  `Polar will remove the API version that this release uses on ${formatDate(sunset)}. Upgrade the site before then, or checkouts will stop`

const failureWarning = ({ since, cause }: NonNullable<Health['failure']>) =>
  `Reconciliation with Polar has been failing since ${formatDateTime(since)}, so subscriptions and payments here may be out of date. ${cause}`

/** Each is null, or sentences with no final period. */
export function polarWarnings() {
  const { sunset, failure } = settings().POLAR_ACCESS_TOKEN ? readHealth() : {}
  return {
    sunset: sunset ? sunsetWarning(sunset) : null,
    failure: failure ? failureWarning(failure) : null,
  }
}

/** Never Polar's own words, which may quote a customer's email. The log has those. */
function causeOf(error: unknown) {
  if (error instanceof VersionRemovedError) return errorMessage(error)
  const status = errorStatus(error)
  if (status === 401) return 'Polar refused POLAR_ACCESS_TOKEN'
  if (status === 403) return 'POLAR_ACCESS_TOKEN lacks a scope'
  return 'Polar did not answer properly, and the log says more'
}

/** Mails the firm once about a new sunset, and once about a failure that will not pass by itself. */
export async function recordReconciliation(announced: Date | null, failures: unknown[]) {
  const before = readHealth()
  const [error] = failures
  const after: Health = { sunset: announced ?? (error ? before.sunset : undefined) }
  const warn = (kind: string, heading: string, text: string) =>
    transact((tx) => warnOwner(tx, kind, heading, `${text}.`))

  if (announced && +announced !== +(before.sunset ?? 0)) {
    await warn('sunset', 'Upgrade the site for Polar', sunsetWarning(announced))
  }
  if (error) {
    const { since = new Date(), isMailed = false } = before.failure ?? {}
    const isLasting = error instanceof VersionRemovedError || since < fromNow(-HOUR)
    after.failure = { since, cause: causeOf(error), isMailed: isMailed || isLasting }
    if (isLasting && !isMailed) {
      await warn('failing', 'The site cannot sync with Polar', failureWarning(after.failure))
    }
  }
  if (JSON.stringify(after) !== JSON.stringify(before)) writeDataFile(FILE, JSON.stringify(after))
}
