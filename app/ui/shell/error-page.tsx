import { isRouteErrorResponse } from '@remix-run/react'
import { useContext } from 'react'
import { PrimaryLink, SecondaryLink } from '../elements/links'
import { Page } from '../layout/page'
import { RequestContext } from './render-context'

export function describeError(error: unknown) {
  const status = isRouteErrorResponse(error) ? error.status : 500
  if (status === 404) {
    const text = 'The address may be mistyped, or the page may have moved.'
    return { status, title: 'Oops! Page not found', text }
  }
  if (!isRouteErrorResponse(error) || status >= 500) {
    const text = 'The fault is ours. Please try again in a moment.'
    return { status, title: 'Something went wrong', text }
  }
  // Remix's own 4xx errors quote the request; only a sentence that we wrote is shown.
  const isOurs = typeof error.data === 'string' && !error.data.startsWith('Error:')
  const text = isOurs ? error.data : 'This page does not take that kind of request.'
  return { status, title: 'That request was not accepted', text: String(text) }
}

export function ErrorPage({ error }: { error: unknown }) {
  const { status, title, text } = describeError(error)
  const { requestId } = useContext(RequestContext)
  return (
    <Page>
      <div data-error-page className="wrap py-24 text-center sm:py-32">
        <p className="text-display text-accent">{status}</p>
        <h1 className="mt-4 text-title">{title}</h1>
        <p className="mx-auto mt-4 max-w-lg text-lede text-muted">{text}</p>
        {status >= 500 && requestId && <p className="mt-2 text-muted">Reference: {requestId}</p>}
        <div className="mt-9 flex flex-wrap justify-center gap-3">
          <PrimaryLink href="/">Return to Home</PrimaryLink>
          <SecondaryLink href="/contact">Contact Us</SecondaryLink>
        </div>
      </div>
    </Page>
  )
}
