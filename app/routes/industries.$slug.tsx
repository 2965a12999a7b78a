import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { summariesOf } from '~/content/articles.server'
import { industries } from '~/content/industries'
import { IndustryPage } from '~/features/marketing/industries/industry-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta<typeof loader>(({ industry: { title, description } }) => ({
  title,
  description,
}))

export function loader({ params }: LoaderFunctionArgs) {
  const industry = industries.find(({ slug }) => slug === params.slug)
  if (!industry) throw new Response(null, { status: 404 })
  return { industry, guides: summariesOf(industry.relatedGuides.map((slug) => `/${slug}`)) }
}

export default function Industry() {
  return <IndustryPage {...useLoaderData<typeof loader>()} />
}
