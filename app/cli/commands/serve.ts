import * as build from 'virtual:remix/server-build'
import { createApp } from '~/server/app'
import { serveAssets } from '~/server/assets'
import { withCanonicalHost } from '~/server/canonical-host'
import { serve } from '~/server/listen'
import { withPageCache } from '~/server/page-cache'
import { withProxyWarning } from '~/server/proxy-warning'

export async function run() {
  const app = createApp({ build, assets: serveAssets(), mode: 'production' })
  await serve(withProxyWarning(withCanonicalHost(await withPageCache(build, app))))
}
