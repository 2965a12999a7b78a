import type { LoaderFunctionArgs } from '@remix-run/node'
import { summariesOf } from '~/content/articles.server'
import { industries } from '~/content/industries'
import { IndustryPage } from '~/features/marketing/industries/industry-page'
import { pageMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = pageMeta<typeof loader>(({ industry: { title, description } }) => ({
  title,
  description,
}))

export function loader({ params }: LoaderFunctionArgs) {
  const industry = industries.find(({ slug }) => slug === params.slug)
  if (!industry) throw new Response(null, { status: 404 })
  return { industry, guides: summariesOf(industry.relatedGuides.map((slug) => `/${slug}`)) }
}

export default withLoaderData<typeof loader>(IndustryPage)
