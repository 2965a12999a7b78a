import type { AppLoadContext, EntryContext, HandleErrorFunction } from '@remix-run/node'
import { isRouteErrorResponse, RemixServer } from '@remix-run/react'
import { renderToString } from 'react-dom/server'
import { publicPaths } from '~/content/pages'
import { arrivalCookie } from '~/features/leads/attribution/arrival.server'
import { POST_ID } from '~/platform/forms/definition'
import { postCookie, readPostCookie } from '~/platform/forms/post-id.server'
import { pageCacheControl } from '~/platform/http/page-storage.server'
import { requestId, requestLog } from '~/platform/http/request-context.server'
import { loadsReact } from '~/ui/shell/deferred-scripts'
import { RequestContext } from '~/ui/shell/render-context'
import type { Site } from '~/ui/shell/site'
import { loadSite } from './load-shell.server'

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
  { nonce }: AppLoadContext,
) {
  const { loaderData, actionData, actionHeaders, errors } = context.staticHandlerContext
  // Remix skips the root loader when an action throws, but the error page still has a header.
  const site: Site = (loaderData.root ??= await loadSite(request))
  if (actionData && !errors && status >= 400) site.hasRejectedForm = true

  let html = renderToString(
    <RequestContext.Provider
      value={{
        nonce: typeof nonce === 'string' ? nonce : undefined,
        requestId: requestId(request),
      }}
    >
      <RemixServer context={context} url={request.url} />
    </RequestContext.Provider>,
  )
  // Only hydration needs these, and Chromium gives a screen reader no space that stands beside one.
  if (!loadsReact(html)) html = html.replaceAll('<!-- -->', '')

  const retryAfter = Object.values(actionHeaders)[0]?.get('Retry-After')
  if (retryAfter) headers.set('Retry-After', retryAfter)
  headers.set('Content-Type', 'text/html; charset=utf-8')

  const hasForm = html.includes(` name="${POST_ID}"`)
  if (hasForm && !readPostCookie(request).postId) {
    headers.append('Set-Cookie', postCookie(site.postId))
  }
  const arrival =
    request.method === 'GET' && arrivalCookie(request.url, Object.fromEntries(request.headers))
  if (arrival) headers.append('Set-Cookie', arrival)
  const isPublic = publicPaths.includes(new URL(request.url).pathname) && !site.notice
  const page = {
    isRejection: hasForm && request.method === 'POST',
    isPublicForm: hasForm && isPublic,
  }
  headers.set('Cache-Control', pageCacheControl(request, page))
  return new Response(`<!DOCTYPE html>${html}`, { status, headers })
}

export function handleDataRequest(response: Response) {
  response.headers.set('Cache-Control', 'no-store')
  return response
}

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (request.signal.aborted || isRouteErrorResponse(error)) return
  requestLog(request).error({ error }, 'Request failed')
}
