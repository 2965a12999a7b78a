import { startSite, type Site } from '../../dev/harness/site'
import { abusiveClientDrill } from './abusive-clients'
import { CRASH_SETTINGS, crashDrill } from './crashes'
import { oddInputDrill } from './odd-input'
import type { Outcome } from './outcome'

const seed = Number(process.env.DRILL_SEED ?? 1)
const submissions = Number(process.env.DRILL_SUBMISSIONS ?? 10_000)

const parts: Record<string, (site: Site) => Promise<Outcome>> = {
  crashes: (site) => crashDrill(site, { submissions, clients: 50, kills: 20, seed }),
  'odd-input': (site) => oddInputDrill(site, { perForm: 30, seed }),
  'rude-clients': abusiveClientDrill,
}

const asked = process.argv.slice(2)
if (
  ![seed, submissions].every(Number.isInteger) ||
  asked.some((name) => !Object.hasOwn(parts, name))
) {
  console.error(
    `Usage: [DRILL_SEED=<whole number>] [DRILL_SUBMISSIONS=<whole number>] npm run drill [${Object.keys(parts).join('] [')}]`,
  )
  process.exit(2)
}

async function run(name: string, part: (site: Site) => Promise<Outcome>) {
  const started = Date.now()
  const site = await startSite(name === 'crashes' ? CRASH_SETTINGS : {})
  const { metrics, failures } = await part(site).finally(site.close)
  const seconds = Math.round((Date.now() - started) / 1000)
  console.log(`\n${name}: ${failures.length > 0 ? 'FAILED' : 'passed'} in ${seconds} s`)
  for (const [what, value] of Object.entries(metrics)) {
    console.log(`${value.toLocaleString('en-US').padStart(9)}  ${what}`)
  }
  for (const failure of failures.slice(0, 40)) console.log(`  ! ${failure}`)
  if (failures.length > 0) process.exitCode = 1
}

console.log(`Drilling with seed ${seed}, each part against a site of its own.`)
const chosen = Object.entries(parts).filter(([name]) => asked.length === 0 || asked.includes(name))
await Promise.all(chosen.map(([name, part]) => run(name, part)))
