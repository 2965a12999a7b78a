import type { Manifest, Responses } from '../../../dev/releases/fixture'

type Changes = {
  /** By released table: a query that reads its rows from where a migration has put them. */
  movedTables?: Record<string, string>
  /** By released table: the columns that a migration rewrites or drops. */
  changedColumns?: Record<string, string[]>
  /** Edits what the release answered, where today's answer is meant to differ. */
  amendResponses?: (responses: Responses, manifest: Manifest) => void
}

type Export = Record<'requests' | 'mail', Record<string, unknown>[]>

const AGENCY = 'agency@example.com'

// A notification's rows name their destinations, which `deliveries.test.ts` checks.
const ADDRESSING = ['recipient', 'owner_email', 'original_id']

/** A check's `test` gave way to its report's list of superseded checks. */
export const withoutTests = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value), (key, inner) => (key === 'test' ? undefined : inner))

/**
 * The upgrade test expects every row and every answer of a release to stay as it was. Declare a
 * deliberate exception here, under the release's folder name and with its reason:
 *
 *   abc1234: {
 *     // Enquiries became messages, which take the name from their lead.
 *     movedTables: { enquiries: 'SELECT id, email, company, body AS message FROM messages' },
 *     changedColumns: { enquiries: ['name'] },
 *   },
 */
export const deliberateChanges: Record<string, Changes> = {
  '14127af': {
    // A buyer's organization took over their checkouts and subscriptions, and has their id.
    movedTables: {
      checkouts: 'SELECT *, organization_id AS user_id FROM checkouts',
      subscriptions: 'SELECT *, organization_id AS user_id FROM subscriptions',
    },
    // Leads with punctuation inside a word are indexed for search again. One that was sent signed
    // out now has the id of the account with its email, which `organizations.test.ts` checks.
    // Reports gained fields, which `reports.test.ts` checks.
    changedColumns: { leads: ['searchable', 'user_id'], reports: ['content'], outbox: ADDRESSING },
    amendResponses({ csv, staffExports, accountExports }, { otherContact }) {
      // A paid lead counts as won. The release exported its two paid plan requests as New.
      csv['/admin/leads.csv'] = csv['/admin/leads.csv'].replace(/"New"(?=.*,"active",)/g, '"Won"')

      // The agency's order names a client. The client's export held the agency's billing and mail,
      // and the agency's held the client's details.
      const client = staffExports[otherContact.email] as Export
      client.requests = client.requests.map(({ id, kind, email, name, company }) => ({
        id,
        kind,
        email,
        name,
        company,
      }))
      client.mail = client.mail.filter(({ recipient }) => recipient === otherContact.email)
      for (const agency of [staffExports[AGENCY], accountExports[AGENCY]] as Export[]) {
        agency.requests = agency.requests.map(({ checkouts, subscriptions }) => ({
          checkouts,
          subscriptions,
        }))
        agency.mail = agency.mail.filter(({ recipient }) => recipient === AGENCY)
      }
    },
  },
  '8bccf40': {
    // Reports and open findings gained fields, which `reports.test.ts` checks.
    changedColumns: { reports: ['content'], findings: ['content'], outbox: ADDRESSING },
    amendResponses: (responses) => Object.assign(responses, withoutTests(responses)),
  },
}
