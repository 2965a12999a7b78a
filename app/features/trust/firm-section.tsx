import { firm, legalDetails } from '~/platform/firm'
import type { LegalSection } from './legal-page'

/** Says who "we" is, once the owner has given any legal detail. */
export function firmSections(law: string | null = null): LegalSection[] {
  if (legalDetails.length === 0 && !law) return []
  const body = (
    <>
      {firm.legalName && <p>{`“We” on this page means ${firm.legalName.replace(/\.$/, '')}.`}</p>}
      {firm.address && <p>{`Our address: ${firm.address}`}</p>}
      {firm.registration && <p>{firm.registration}</p>}
      {law && <p>{`These terms are governed by the law of ${law.replace(/\.$/, '')}.`}</p>}
    </>
  )
  return [{ id: 'firm', title: 'Who we are', body }]
}
