import { attributionFields, attributionLabels } from '~/features/leads/attribution/attribution'
import { contactOf, detailsOf, answersOf, type DetailedLead } from '~/features/leads/details'
import { kinds } from '~/features/leads/kinds'
import { statusOf } from '~/features/leads/lead-status.server'
import type { LeadEvent } from '~/platform/db/generated/client'
import { verbatim } from '~/platform/http/csv-download.server'
import { yesOrNo } from '~/platform/text'
import { formatSpreadsheetTime } from '~/platform/time'
import { kindLabel, statusLabels } from '../labels'

/** People's spreadsheets depend on this order, so a new column goes after these. */
export const RELEASED_COLUMNS = [
  'Received (UTC)',
  'Source',
  'Status',
  'Name',
  'Company',
  'Email',
  'Phone',
  'Website',
  'Industry',
  'Uses WordPress',
  'Has security measures',
  'Has accessibility measures',
  'Wants accessibility care',
  'Plan',
  'Websites',
  'Monthly price (USD)',
  'Best time to call',
  'Message',
  'Progress',
  'Opted in',
  'Opted in at (UTC)',
  'Opt-in wording',
  'Opted out at (UTC)',
  'Notes',
  'Lead ID',
  'Spam',
  'Customer’s plan',
  'Urgent',
  'Promised reply (hours)',
  'Reply due (UTC)',
  'Answered (UTC)',
  'Campaign source',
  'Campaign medium',
  'Campaign',
  'Campaign term',
  'Campaign content',
  'First page',
  'Referring site',
  'Next step',
  'Taken by',
]

/** Our own numbers, times and ids. Every other column stays text in a spreadsheet. */
const VERBATIM_COLUMNS = new Set([
  'Received (UTC)',
  'Websites',
  'Monthly price (USD)',
  'Opted in at (UTC)',
  'Opted out at (UTC)',
  'Lead ID',
  'Promised reply (hours)',
  'Reply due (UTC)',
  'Answered (UTC)',
  'Next step',
])

/** The events that the columns read. */
export const EXPORTED_EVENTS = ['note', 'taken-by-phone']

type ExportedLead = DetailedLead & { events: Pick<LeadEvent, 'type' | 'text' | 'actor'>[] }

export const sharedColumns: Record<string, (lead: ExportedLead) => string | null> = {
  'Received (UTC)': ({ createdAt }) => formatSpreadsheetTime(createdAt),
  Source: ({ kind }) => kindLabel(kind),
  Status: (lead) => statusLabels[statusOf(lead)],
  Name: ({ name }) => name,
  Company: ({ company }) => company,
  Email: ({ email }) => email || null,
  Phone(lead) {
    const { phone } = contactOf(lead.kind, detailsOf(lead))
    // Bare, Excel would drop a leading zero, round a long number and calculate one that has a plus.
    return phone ? `Tel. ${phone}` : null
  },
  Website: ({ website }) => website,
  Notes: ({ events }) =>
    events.flatMap(({ type, text }) => (type === 'note' ? text : [])).join('\n') || null,
  'Lead ID': ({ id }) => id,
  Spam: ({ flagged }) => yesOrNo(flagged),
  ...Object.fromEntries(
    attributionFields.map((field) => [
      attributionLabels[field],
      (lead: ExportedLead) => lead[field],
    ]),
  ),
  'Next step': ({ nextStepOn }) => nextStepOn,
  'Taken by': ({ events }) => events.find(({ type }) => type === 'taken-by-phone')?.actor ?? null,
}

export const headings = [
  ...new Set([
    ...RELEASED_COLUMNS,
    ...Object.keys(sharedColumns),
    ...kinds.flatMap((kind) => answersOf(kind, null, 'csv').map(([label]) => label)),
  ]),
]

/** A lead's cells, in the order of `headings`. */
export function cellsOf(lead: ExportedLead) {
  const answers = new Map(answersOf(lead.kind, detailsOf(lead), 'csv'))
  return headings.map((heading) => {
    const value = sharedColumns[heading]?.(lead) ?? answers.get(heading) ?? null
    return VERBATIM_COLUMNS.has(heading) ? verbatim(value) : value
  })
}
