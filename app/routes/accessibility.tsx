import { AccessibilityPage } from '~/features/trust/accessibility-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'Accessibility Statement',
  description:
    'How this site is checked against WCAG 2.2, what no person has tested yet and how to report a barrier.',
})

export default AccessibilityPage
