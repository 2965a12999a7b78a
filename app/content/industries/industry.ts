export type Industry = {
  slug: 'manufacturing' | 'energy' | 'government' | 'financial' | 'legal' | 'medical'
  /** Card title. */
  name: string
  /** Page title, without the brand. */
  title: string
  /** Meta description, 120–160 characters. */
  description: string
  mailSubject: string
  /** Two sentences under the heading. */
  lede: string
  /** Three short lines each, for the index card. */
  summary: { challenges: string[]; solutions: string[] }
  /** A hypothetical, which the page labels "Illustrative scenario". */
  caseStudy: { title: string; description: string }
  comparison: { problem: string; solution: string }[]
  challenges: { title: string; challenge: string; solution: string }[]
  features: { title: string; description: string }[]
  /** How we support the customer's obligations. Never a certificate or a guarantee. */
  frameworks: { name: string; support: string }[]
  /** `source` is a publication and year, or exactly 'Industry estimate'. */
  costs: { figure: string; label: string; source: string }[]
  /** Three guide slugs. */
  relatedGuides: string[]
  closing: { title: string; text: string }
}

/** No plan includes hourly backups, so the promise never appears without its terms. */
export const hourlyBackups = (benefit: string) => ({
  title: 'Hourly incremental backups',
  description: `${benefit} Hourly backups are arranged by agreement; our plans back up daily.`,
})
