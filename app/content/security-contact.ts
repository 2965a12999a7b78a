/** The id of the section of /trust that says how to report a flaw. */
export const REPORT_A_FLAW = 'report-a-flaw'

/** Where a flaw is reported, for both /trust and security.txt. */
export const securityContact = (siteUrl: string, email?: string | null) =>
  email ? `mailto:${email}` : `${siteUrl}/contact`
