import { loadPractices, loadSafeguards } from '~/features/trust/practices/load-practices.server'
import { TrustPage } from '~/features/trust/trust-page/trust-page'
import { pageMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = pageMeta({
  title: 'Trust and Security',
  description:
    'For a vendor review: who we are, what we store and for how long, which providers see it, how the site and plugin are secured, and how to report a flaw.',
})

export const loader = () => ({ practices: loadPractices(), safeguards: loadSafeguards() })

export default withLoaderData<typeof loader>(TrustPage)
