import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { findGuide, summariesOf } from '~/content/guides.server'
import { GuidePage } from '~/features/guides/guide-page'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta<typeof loader>(({ guide: { title, description } }) => ({
  title,
  description,
  type: 'article',
}))

export function loader({ params }: LoaderFunctionArgs) {
  const guide = findGuide(`/${params.guide}`)
  if (!guide) throw new Response(null, { status: 404 })
  return { guide, related: summariesOf(guide.related) }
}

export function action({ params }: ActionFunctionArgs) {
  throw new Response(null, { status: findGuide(`/${params.guide}`) ? 405 : 404 })
}

export default function Guide() {
  return <GuidePage {...useLoaderData<typeof loader>()} />
}
