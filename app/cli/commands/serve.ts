import * as build from 'virtual:remix/server-build'
import { createApp } from '~/server/app'
import { serveAssets } from '~/server/assets'
import { withPageCache } from '~/server/page-cache'
import { serve } from '~/server/serve'

export async function run() {
  const app = createApp({ build, assets: serveAssets(), mode: 'production' })
  await serve(await withPageCache(build, app))
}
