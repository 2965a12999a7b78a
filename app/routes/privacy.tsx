import { useLoaderData } from '@remix-run/react'
import { loadPractices } from '~/features/trust/practices/load-practices.server'
import { PrivacyPage } from '~/features/trust/privacy/privacy-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'Privacy Policy',
  description:
    'What this site and its audit plugin store and send, who else receives it, how long it is kept and how to have it erased.',
})

export const loader = loadPractices

export default function Privacy() {
  return <PrivacyPage {...useLoaderData<typeof loader>()} />
}
