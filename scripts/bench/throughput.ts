// The home page from our host, from stock remix-serve, and from a bare server with the same bytes.
import { spawn } from 'node:child_process'
import { openSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { startSite } from '../../dev/harness/site'
import { freePort } from '../../dev/stand-ins/loopback'
import { median, target } from './support/figures'
import { load, read } from './support/load'
import { rawGet } from './support/raw-get'

const ROUNDS = 3
const SECONDS = 5
const TAGGED = '/?utm_source=newsletter&utm_medium=email&utm_campaign=spring'

const BARE = `const body = Buffer.from(process.env.BODY, 'base64')
  const headers = { 'Content-Type': 'text/html', 'Content-Encoding': 'br', 'Content-Length': body.length }
  require('node:http').createServer((_, response) => response.writeHead(200, headers).end(body))
    .listen(process.env.PORT, '127.0.0.1')`

const site = await startSite()
const home = await rawGet(site.url, { headers: { 'accept-encoding': 'br' } })
const BODY = (await buffer(home)).toString('base64')
await site.stop()

/** Logs go to a file, as in production, so that reading them does not slow the load generator. */
async function serve(name: string, args: string[]) {
  const PORT = String(await freePort())
  const log = openSync(join(site.dataDir, `${name}.log`), 'w')
  const env = { ...site.env, HOST: '127.0.0.1', PORT, BODY }
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', log, 'inherit'] })
  const url = `http://127.0.0.1:${PORT}`
  while (!(await fetch(url).catch(() => null))?.ok) {
    if (server.exitCode !== null) throw new Error(`${name} did not start`)
    await sleep(100)
  }
  return { name, url, path: '/', server, rates: [] as number[] }
}

const servers = await Promise.all([
  serve('this host', ['build/server/cli.js', 'serve']),
  serve('remix-serve', ['node_modules/@remix-run/serve/dist/cli.js', 'build/server/index.js']),
  serve('bare', ['--input-type=commonjs', '-e', BARE]),
])

// Each of these requests is answered with a cookie.
const tagged = { ...servers[0], name: 'this host, tagged', path: TAGGED, rates: [] as number[] }
const runs = [...servers, tagged]

try {
  for (const { url, path } of runs) await load(url, [read(path)], 2)
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { url, path, rates } of runs)
      rates.push((await load(url, [read(path)], SECONDS)).perSecond)
  }
} finally {
  for (const { server } of servers) server.kill('SIGKILL')
  await site.close()
}

console.table(
  runs.map(({ name, rates }) => ({ name, 'requests a second': Math.round(median(rates)) })),
)
const [ours = NaN, stock = NaN, bare = NaN] = servers.map(({ rates }) => median(rates))
target(`${(ours / stock).toFixed(0)} times remix-serve (10 or more)`, ours / stock >= 10)
target(`${(ours / bare).toFixed(2)} of the bare server (0.4 or more)`, ours / bare >= 0.4)
