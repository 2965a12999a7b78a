import type { LoaderFunctionArgs } from '@remix-run/node'
import { guides, summarize } from '~/content/articles.server'
import { findCategory } from '~/content/guide'
import { ResourcesPage } from '~/features/marketing/guides/resources-page'
import { searchParam } from '~/platform/http/request-context.server'
import { pageMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = pageMeta<typeof loader>(({ category }) => ({
  title: category ? `WordPress ${category} Guides` : 'WordPress Guides and Resources',
  description:
    'Practical guides to WordPress security, accessibility, maintenance and performance, with checklists, sources and fair comparisons.',
}))

export function loader({ request }: LoaderFunctionArgs) {
  const category = findCategory(searchParam(request, 'category'))
  const shown = guides.filter((guide) => !category || guide.category === category)
  return { category, guides: shown.map(summarize) }
}

export default withLoaderData<typeof loader>(ResourcesPage)
