import { evidence } from '~/content/evidence'
import { ConformancePage } from '~/features/trust/conformance/conformance-page'
import { buildReport } from '~/features/trust/conformance/conformance-report'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'Accessibility Conformance Report',
  description:
    'How our site, plugin and mails meet the 55 criteria of WCAG 2.2 at levels A and AA, with the evidence for each.',
})

export default function Conformance() {
  return <ConformancePage {...buildReport(evidence)} />
}
