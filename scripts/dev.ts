// The production host, with Vite in place of the built files and without the page cache.
import { createServer } from 'node:http'
import type { ServerBuild } from '@remix-run/node'
import { createServer as createVite } from 'vite'
import type * as App from '../app/server/app'
import type * as Serve from '../app/server/serve'
import { buildPlugin } from './build/plugin-zip'
import { startLocalServices } from './local-services'

const { env, announce } = await startLocalServices('data/dev')
// A scheduled backup runs the built command line, which development does not have.
Object.assign(process.env, { LOG_LEVEL: 'warn' }, env, { BACKUP_EVERY_HOURS: '0' })
buildPlugin()

// Hot reload shares the site's port, since the Content Security Policy allows no other.
const server = createServer().once('listening', announce)
const vite = await createVite({ server: { middlewareMode: true, hmr: { server } } })

// Through Vite, so that the host and the routes share their modules, as they do in the build.
const load = <Module>(id: string) => vite.ssrLoadModule(id) as Promise<Module>
const { serve } = await load<typeof Serve>('/app/server/serve.ts')
const { createApp } = await load<typeof App>('/app/server/app.ts')
const build = () => load<ServerBuild>('virtual:remix/server-build')

await serve(createApp({ build, assets: vite.middlewares, mode: 'development' }), server)
await vite.close()
process.exit()
