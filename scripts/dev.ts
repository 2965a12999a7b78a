// The production host, with Vite in place of the built files and without the page cache.
import { createServer } from 'node:http'
import { stripVTControlCharacters } from 'node:util'
import type { ServerBuild } from '@remix-run/node'
import { Router, type RequestHandler } from 'express'
import { createServer as createVite } from 'vite'
import type * as Errors from '../app/platform/logging/operator-error'
import type * as App from '../app/server/app'
import type * as Serve from '../app/server/listen'
import { escapeHtml } from '../dev/stand-ins/loopback'
import { buildPlugin } from './build/plugin-zip'
import { startLocalServices } from './local-services'

const { env, announce } = await startLocalServices('data/dev')
// A scheduled backup runs the built command line, which development does not have.
Object.assign(process.env, { LOG_LEVEL: 'warn' }, env, { BACKUP_EVERY_HOURS: '0' })
buildPlugin()

// Hot reload shares the site's port, since the Content Security Policy allows no other.
const server = createServer().once('listening', announce)
const vite = await createVite({ server: { middlewareMode: true, hmr: { server, overlay: false } } })
// An open tab's socket would otherwise hold up the shutdown.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void vite.ws.close())

// Through Vite, so that the host and the routes share their modules, as they do in the build.
const load = <Module>(id: string) => vite.ssrLoadModule(id) as Promise<Module>
const { serve } = await load<typeof Serve>('/app/server/listen.ts')
const { createApp } = await load<typeof App>('/app/server/app.ts')
const { OperatorError } = await load<typeof Errors>('/app/platform/logging/operator-error.ts')
const build = () => load<ServerBuild>('virtual:remix/server-build')

const showCompileError: RequestHandler = (_request, response, next) => {
  build().then(
    () => next(),
    (error: unknown) =>
      response.status(500).send(`<!DOCTYPE html><title>Error: the source does not compile</title>
        <script type="module" src="/app/ui/shell/dev-reload.ts"></script>
        <pre>${escapeHtml(stripVTControlCharacters(String(error)))}</pre>`),
  )
}

try {
  const assets = Router().use(vite.middlewares, showCompileError)
  await serve(createApp({ build, assets, mode: 'development' }), server)
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error)
  process.exitCode = 1
}
await vite.close()
process.exit()
