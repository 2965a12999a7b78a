import { useLoaderData } from '@remix-run/react'
import { loadPractices, loadSafeguards } from '~/features/trust/practices/load-practices.server'
import { TrustPage } from '~/features/trust/trust-page/trust-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'Trust and Security',
  description:
    'For a vendor review: who we are, what we store and for how long, which providers see it, how the site and plugin are secured, and how to report a flaw.',
})

export const loader = () => ({ practices: loadPractices(), safeguards: loadSafeguards() })

export default function Trust() {
  return <TrustPage {...useLoaderData<typeof loader>()} />
}
