import { json, type LinksFunction, type LoaderFunctionArgs } from '@remix-run/node'
import { Outlet, useRouteError } from '@remix-run/react'
import type { ReactNode } from 'react'
import { keptFormIn } from '~/platform/forms/kept-form'
import { noticeCookie } from '~/platform/http/redirect.server'
import { sentenceCase } from '~/platform/text'
import { KeptFormPage } from '~/ui/form/kept-form-page'
import { pageMeta } from '~/ui/head/page-meta'
import { Document } from '~/ui/shell/document'
import { describeError, ErrorPage } from '~/ui/shell/error-page'
import { Shell } from '~/ui/shell/shell'
import styles from '~/ui/styles/index.css?url'
import { loadSite } from './load-shell.server'

export const links: LinksFunction = () => [{ rel: 'stylesheet', href: styles }]

export const meta = pageMeta((_site, error) => {
  const kept = keptFormIn(error)
  const title = kept ? `Error: Sign In to ${sentenceCase(kept.verb)}` : describeError(error).title
  return { title, noindex: true }
})

export async function loader({ request }: LoaderFunctionArgs) {
  const headers = new Headers()
  if (noticeCookie.isPresent(request)) headers.set('Set-Cookie', await noticeCookie.clear())
  return json(await loadSite(request), { headers })
}

/** React owns `#root` alone, so what an extension adds to `<html>` or `<body>` cannot upset it. */
export function Layout({ children }: { children: ReactNode }) {
  const page = <Shell>{children}</Shell>
  return import.meta.env.SSR ? <Document>{page}</Document> : page
}

export default function App() {
  return <Outlet />
}

export function ErrorBoundary() {
  const error = useRouteError()
  // A hydrated form shows this answer in place, so the browser needs no code for the page.
  if (import.meta.env.SSR) {
    const kept = keptFormIn(error)
    if (kept) return <KeptFormPage {...kept} />
  }
  return <ErrorPage error={error} />
}
