import { TermsPage } from '~/features/legal/terms-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'Terms of Service',
  description:
    'The terms of our managed WordPress service: the free audit, the trials, payment, cancellation and what each side is responsible for.',
})

export default TermsPage
