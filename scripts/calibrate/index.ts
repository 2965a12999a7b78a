// Scans WordPress sites made of real plugins and themes, and fails on a false alarm.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { judge, lacksWordPress } from '../../dev/wordpress'
import { readFolder } from './folder'
import { isolateFromNetwork } from './isolate'
import { printScan } from './print'
import { LISTINGS, scanSite } from './scan'
import { openSite } from './set-up'
import { unexpectedAlarms, unreadSignals } from './verdict'

const USAGE = `Usage: npm run calibrate -- <folder> [options]

The folder holds plugins/<slug> and themes/<slug>, and may hold:
  sites.json     {"<name>": {"https": true, "plugins": ["<slug>"], "themes": ["<slug>"]}}
                 Without it, everything goes on one site, behind nginx with HTTPS.
  use.php        Returns ['<slug> <what>' => function]. Each runs in wp-admin, in a request of
                 its own, on the sites that have that plugin.
  expected.json  [{"check": "<id>", "evidence": "<part of a line>", "why": "<why it is true>"}]

  --keep         Keep the sites in <folder>/sites, and reuse any that are there
  --site <name>  Only this site. May be repeated.
  --saved        Judge the payloads in <folder>/payloads again, with no scan
  --all          Print low findings, and what was not checked, too`

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    keep: { type: 'boolean', default: false },
    site: { type: 'string', multiple: true },
    saved: { type: 'boolean', default: false },
    all: { type: 'boolean', default: false },
  },
})
if (positionals.length !== 1 || !positionals[0]) {
  console.error(USAGE)
  process.exit(2)
}
if (!options.saved) {
  if (lacksWordPress()) process.exit(2)
  isolateFromNetwork()
}

const folder = readFolder(resolve(process.env.INIT_CWD ?? '', positionals[0]), options.site)
const payloads = join(folder.path, 'payloads')
const problems: string[] = []

for (const plan of folder.sites) {
  const payloadFile = (listing: string) => join(payloads, `${plan.name}-${listing}.json`)
  if (!options.saved) {
    mkdirSync(payloads, { recursive: true })
    for (const listing of LISTINGS) rmSync(payloadFile(listing), { force: true })
    const site = await openSite(folder.path, plan, options.keep)
    try {
      for (const listing of LISTINGS) {
        writeFileSync(payloadFile(listing), await scanSite(site, listing))
      }
      problems.push(...site.pluginErrors().map((error) => `${plan.name}: ${error}`))
    } finally {
      await site.stop()
    }
  }
  for (const listing of LISTINGS) {
    const name = `${plan.name}, ${listing}`
    const { scan, report } = await judge(readFileSync(payloadFile(listing), 'utf8'))
    printScan(name, plan, report, options.all)
    const found = [...unreadSignals(scan), ...unexpectedAlarms(report, folder.expected)]
    problems.push(...found.map((problem) => `${name}: ${problem}`))
  }
}

console.log(`\nUnexpected alarms and errors: ${problems.length}. Payloads are in ${payloads}.`)
for (const problem of problems) console.log(`  ${problem}`)
process.exitCode = problems.length > 0 ? 1 : 0
