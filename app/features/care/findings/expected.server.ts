import { steadyEvidence } from '~/features/audit/report/compare'
import type { Transaction } from '~/platform/db/client.server'
import type { FindingRecord } from '~/platform/db/generated/client'
import { sha256 } from '~/platform/security/crypto.server'
import { findingIn } from './ledger'

type Mark = { reason: string; userId: string; isStaff: boolean }

/** Post this with the form, so that nobody accepts evidence that arrived after their page did. */
export function evidenceVersion(row: FindingRecord) {
  const finding = findingIn(row)
  const flaws = finding?.vulnerabilities.map(({ id }) => id).sort()
  const shown = [row.severity, finding && steadyEvidence(finding), finding?.omitted, flaws]
  return sha256(JSON.stringify(shown)).slice(0, 16)
}

/** The mark covers the evidence as it stands, so all that came before is forgotten. */
export const markExpected = (tx: Transaction, id: string, { reason, userId, isStaff }: Mark) =>
  tx.findingRecord.updateMany({
    where: { id, closedAt: null },
    data: {
      expectedAt: new Date(),
      expectedReason: reason,
      expectedById: userId,
      isExpectedByStaff: isStaff,
      seen: '[]',
    },
  })

export const unmarkExpected = (tx: Transaction, id: string) =>
  tx.findingRecord.updateMany({
    where: { id, closedAt: null },
    data: { expectedAt: null, expectedReason: null, expectedById: null, isExpectedByStaff: false },
  })
