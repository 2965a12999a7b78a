import { createServer } from 'vite'
import { buildPlugin } from './build/plugin-zip'
import { startLocalServices } from './local-services'

const { env, port, announce } = await startLocalServices('data/dev')
// A scheduled backup runs the built command line, which development does not have.
Object.assign(process.env, env, { BACKUP_EVERY_HOURS: '0' })
buildPlugin()

const vite = await createServer({ server: { host: '127.0.0.1', port, strictPort: true } })
await vite.listen()

// Vite serves the pages, so of the host only its start-up and its jobs are needed.
const { boot } = await vite.ssrLoadModule('/app/server/boot.ts')
const { jobs } = await vite.ssrLoadModule('/app/server/jobs.ts')
const { startJobs } = await vite.ssrLoadModule('/app/platform/scheduling/jobs.server.ts')
await boot()
startJobs(jobs)
announce()
