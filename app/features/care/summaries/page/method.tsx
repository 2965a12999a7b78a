import { Section } from './summary-section'

const NOTES = {
  'Time to fix':
    'It runs from when a finding was first seen to the scan that confirmed its fix. The fault may be older than that, and the fix may have come before the scan.',
  'Closed without proof':
    'The finding is no longer reported, but no scan showed it to be fixed, as when its vulnerability record is withdrawn. It never counts as fixed.',
  Expected:
    'Someone accepted the finding, for the reason shown. It is still on the site, and is counted apart from the open ones.',
  'The month':
    'Dates are in UTC. A finding that returns counts again. Severities and marks are as they stood when this was prepared, and a scan that arrived after that is left out.',
  'What scans see':
    'They are automated, and rely on what the plugin reports from the site. A scheduled scan has no browser, so it carries the last browser’s accessibility results forward.',
  'What this is not':
    'It is not a penetration test, or a statement of conformance to any standard. Each scan’s report says what could not be checked.',
}

export function Method() {
  return (
    <Section title="Method and limits">
      <dl className="grid grid-cols-1 gap-x-10 gap-y-5 text-small sm:grid-cols-2 lg:grid-cols-3 print:grid-cols-3 print:gap-x-6 print:gap-y-2">
        {Object.entries(NOTES).map(([term, text]) => (
          <div key={term} className="break-inside-avoid">
            <dt className="font-semibold">{term}</dt>
            <dd className="text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
