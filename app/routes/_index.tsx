import { useLoaderData } from '@remix-run/react'
import { HomePage } from '~/features/marketing/home/home-page'
import { SampleExcerpt } from '~/features/marketing/sample/sample-excerpt'
import { sampleExcerpt } from '~/features/marketing/sample/sample-report.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'WordPress Cybersecurity, Compliance & Accessibility',
  description:
    'Managed WordPress security, maintenance and accessibility care for enterprises and regulated organizations. Start with a free audit.',
})

export const loader = () => sampleExcerpt()

export default function Home() {
  const excerpt = useLoaderData<typeof loader>()
  return <HomePage evidence={<SampleExcerpt excerpt={excerpt} title="Judge us by the report" />} />
}
