import fc from 'fast-check'
import sampleScan from '../../../app/features/marketing/sample/sample-scan.json'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { examplePath, readRouteTable, type RouteTable } from '../../../dev/harness/route-table'
import type { Site } from '../../../dev/harness/site'
import { databaseProblems } from '../database-problems'
import type { Outcome } from '../outcome'
import { oddRequest } from './arbitraries'
import { explore, type Target } from './explore'
import { createPersona, roles } from './persona'
import { sendOddRequest } from './send'

const unique = (names: string[]) => [...new Set(names)]

/** A role also sends the forms that it was never shown, and posts to actions that have none. */
function targetsFor(own: Target[], all: Target[], { routes, routeAt }: RouteTable) {
  const formless = { method: 'POST' as const, fields: [], otherNames: [], cookies: new Map() }
  const unseen = routes
    .filter(({ hasAction }) => hasAction)
    .flatMap((route) => {
      const postsHere = ({ method, action }: Target) =>
        method === 'POST' && routeAt(action) === route
      if (own.some(postsHere)) return []
      return all.find(postsHere) ?? { ...formless, action: examplePath(route) }
    })
  return [...own, ...unseen]
}

/** No form makes a report, and its pages and forms need one. */
async function seedReport(site: Site) {
  const client = createClient(site)
  const code = (await client.submit('/audit', auditFields())).dom.querySelector(
    '[data-pairing-code]',
  )
  const { status } = await client.send('/api/scans', {
    method: 'POST',
    headers: { authorization: `Bearer ${code?.text}`, 'content-type': 'application/json' },
    body: JSON.stringify(sampleScan),
  })
  if (status !== 201) throw new Error(`The sample scan got status ${status}`)
}

/** Fuzzes every action, as every role. */
export async function oddInputDrill(site: Site, size: { perForm: number; seed: number }) {
  const table = await readRouteTable()
  const database = site.openDatabase()
  const countLeads = async () => (await database.execute('SELECT count(*) FROM leads')).rows[0]?.[0]

  await seedReport(site)
  const explored = []
  for (const role of roles) {
    const persona = createPersona(site, database, role)
    explored.push({ persona, own: await explore(site, table, persona) })
  }
  const all = explored.flatMap(({ own }) => own)
  const names = {
    cookies: unique(all.flatMap(({ cookies }) => [...cookies.keys()])),
    parameters: unique(
      all.flatMap(({ action }) => [...new URL(action, site.url).searchParams.keys()]),
    ),
  }

  const failures: string[] = []
  const reached = new Set<string>()
  const counts = { forms: 0, requests: 0, accepted: 0, refused: 0 }
  for (const { persona, own } of explored) {
    for (const target of targetsFor(own, all, table)) {
      const routeId = table.routeAt(target.action)?.id ?? ''
      const arbitrary = oddRequest(target.fields, target.otherNames, names)
      const sampling = { seed: size.seed + counts.forms++, numRuns: size.perForm }
      for (const odd of fc.sample(arbitrary, sampling)) {
        const cookies = await persona.signIn(target.cookies)
        const leads = await countLeads()
        const { sent, status, failure } = await sendOddRequest(
          site,
          { ...target, cookies },
          routeId,
          odd,
        )
        if (failure) failures.push(`As ${persona.role}, ${failure}: ${sent}`)
        if (status >= 400 && (await countLeads()) !== leads) {
          failures.push(`As ${persona.role}, refused but written: ${sent}`)
        }
        if (target.method === 'POST') reached.add(`${persona.role} ${routeId}`)
        counts.requests += 1
        counts[status < 400 ? 'accepted' : 'refused'] += 1
      }
    }
  }
  database.close()

  const actions = table.routes.filter(({ hasAction }) => hasAction)
  const missed = roles.flatMap((role) => actions.map(({ id }) => `${role} ${id}`))
  failures.push(
    ...missed.filter((pair) => !reached.has(pair)).map((pair) => `Never posted to: ${pair}`),
    ...site.logs.filter((line) => line.includes('"level":"error"')),
    ...(await databaseProblems(site)),
  )
  return { metrics: { actions: actions.length, ...counts }, failures } satisfies Outcome
}
