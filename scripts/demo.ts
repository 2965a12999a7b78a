import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { startLocalServices } from './local-services'
import { seedSampleCustomer } from './sample-customer'

const options = process.argv.slice(2)
const unknown = options.find((option) => option !== '--sample')
if (unknown) {
  console.error(`Unknown option ${unknown}. Usage: npm run demo [-- --sample]`)
  process.exit(2)
}

const services = await startLocalServices('data/demo')
const sample = options.includes('--sample') ? await seedSampleCustomer(services) : undefined

const site = spawn(process.execPath, ['build/server/cli.js', 'serve'], {
  env: services.env,
  stdio: ['ignore', 'pipe', 'inherit'],
})

createInterface({ input: site.stdout }).on('line', (line) => {
  if (line.includes('"Listening"')) services.announce(sample)
  else if (!line.includes('"level":"info"')) console.log(line)
})

for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => site.kill(signal))
site.on('close', (code) => process.exit(code ?? 1))
