import { stateLabels } from '~/features/billing/billing-state'
import { csvDownload, verbatim, type Cell } from '~/platform/http/csv-download.server'
import { sentenceCase } from '~/platform/text'
import { dayOf, formatSpreadsheetTime } from '~/platform/time'
import { customerRows, type CustomerRow } from './customer-rows.server'
import { findCustomers, type CustomerFilter } from './find-customers.server'

const BATCH = 100

/** People's spreadsheets depend on this order, so a new column goes last. */
const columns: Record<string, (row: CustomerRow) => Cell> = {
  Organization: ({ name }) => name,
  Owners: ({ owners }) => owners,
  Plan: ({ plan }) => plan,
  State: ({ state }) => stateLabels[state],
  'Monthly price (USD)': ({ cents }) => verbatim(cents === null ? null : (cents / 100).toFixed(2)),
  'Paid through': ({ provider }) => provider && sentenceCase(provider),
  'Purchase order': ({ purchaseOrder }) => purchaseOrder,
  Next: ({ next }) => next?.event ?? null,
  'Next at (UTC)': ({ next }) => verbatim(next && formatSpreadsheetTime(next.date)),
  People: ({ people }) => verbatim(String(people)),
  Sites: ({ sites }) => verbatim(String(sites)),
  Leads: ({ leads }) => verbatim(String(leads)),
  'Since (UTC)': ({ createdAt }) => verbatim(formatSpreadsheetTime(createdAt)),
  'Organization ID': ({ id }) => id,
}

async function* batchesOf(filter: CustomerFilter) {
  let ids = await findCustomers(filter, BATCH)
  while (ids.length > 0) {
    const rows = await customerRows(ids)
    // Before the client is waited for, while the last one is sure to exist still.
    ids = await findCustomers(filter, BATCH, ids.at(-1))
    yield rows.map((row) => Object.values(columns).map((read) => read(row)))
  }
}

export function exportCustomers(filter: CustomerFilter) {
  const filename = `customers-${dayOf(new Date())}.csv`
  return csvDownload(filename, Object.keys(columns), batchesOf(filter))
}
