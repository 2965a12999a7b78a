import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { findArticle } from '~/content/articles.server'
import { GuidePage } from '~/features/marketing/guides/guide-page'
import { OwnerPage } from '~/features/trust/legal-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta<typeof loader>((found) => {
  const { title, description } = found.kind === 'guide' ? found.guide : found.page
  return { title, description, ...(found.kind === 'guide' && { type: 'article' }) }
})

export function loader({ params }: LoaderFunctionArgs) {
  const found = findArticle(`/${params.article}`)
  if (!found) throw new Response(null, { status: 404 })
  return found
}

export function action({ params }: ActionFunctionArgs) {
  throw new Response(null, { status: findArticle(`/${params.article}`) ? 405 : 404 })
}

export default function Article() {
  const found = useLoaderData<typeof loader>()
  return found.kind === 'guide' ? <GuidePage {...found} /> : <OwnerPage {...found.page} />
}
