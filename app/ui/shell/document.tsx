import fontUrl from '@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2?url'
import { Links, Meta, useRouteError } from '@remix-run/react'
import { useContext, type ReactNode } from 'react'
import enhanceUrl from '../enhance/index?worker&url'
import { DeferredScripts } from './deferred-scripts'
import { useHydrates } from './hydration'
import { RequestContext } from './render-context'
import { useSite } from './site'

/** The document around the page. Only the server renders it; the browser hydrates `#root`. */
export function Document({ children }: { children: ReactNode }) {
  const { nonce } = useContext(RequestContext)
  const { theme } = useSite()
  const hasFailed = Boolean(useRouteError())
  const hydrates = useHydrates() && !hasFailed
  return (
    <html lang="en" data-theme={theme ?? undefined}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <Meta />
        <link rel="preload" href={fontUrl} as="font" type="font/woff2" crossOrigin="anonymous" />
        {hydrates && (
          // Before first paint, so that a dialog is drawn once, in its final place.
          <script
            nonce={nonce}
            dangerouslySetInnerHTML={{ __html: 'document.documentElement.dataset.script=""' }}
          />
        )}
        <Links />
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
        <script type="module" src={enhanceUrl} />
        {import.meta.env.DEV && <script type="module" src="/app/ui/shell/dev-reload.ts" />}
      </head>
      <body>
        <div id="root" className="flex min-h-dvh flex-col">
          {children}
        </div>
        {hydrates && <DeferredScripts nonce={nonce} />}
      </body>
    </html>
  )
}
