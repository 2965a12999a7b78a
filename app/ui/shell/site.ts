import { useRouteLoaderData } from '@remix-run/react'
import type { Notice } from '~/platform/http/notice'

/** What we know of a signed-in visitor, used to prefill their forms. */
export type Visitor = {
  email: string
  name?: string
  company?: string
  website?: string
  phone?: string
}

/** What the root route gives every page. */
export type Site = {
  name: string
  url: string
  founder: string | null
  contactEmail: string | null
  theme: 'light' | 'dark' | null
  notice: Notice | null
  visitor: Visitor | null
  /** For the page's forms. A cached page has none of those, since every visitor would share it. */
  postId: string
  /** Set while the server renders, since a route's `meta` cannot see its action's result. */
  hasRejectedForm?: boolean
}

export function useSite() {
  const site = useRouteLoaderData<Site>('root')
  if (!site) throw new Error('The root route has not loaded')
  return site
}
