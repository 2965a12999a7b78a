type Fact = { label: string; askFor: string; value: string | null }

/** What only the owner can give. `/trust` shows each value, and tells a buyer to ask for the rest. */
export const firmFacts: Fact[] = [
  { label: 'Legal name', askFor: 'our legal name', value: null },
  { label: 'Address', askFor: 'our postal address', value: null },
  { label: 'Data-processing terms', askFor: 'data-processing terms', value: null },
  { label: 'Service levels', askFor: 'service levels for your contract', value: null },
]

/** A sentence that says who hosts the server, the backups and the inbox, and in which country. */
export const hosting: string | null = null
