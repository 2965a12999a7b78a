// The server's CPU for an audit request with its two mails sent, against that for an empty action.
import { setTimeout as sleep } from 'node:timers/promises'
import type autocannon from 'autocannon'
import { outboxDrained } from '../../dev/harness/mail'
import { startSite } from '../../dev/harness/site'
import { cpuMs, median, target } from './support/figures'
import { emptyAction, load, submission } from './support/load'

const ROUNDS = 3
const SECONDS = 10
const CLIENTS = 16

// So that every mail is sent, and none is held or left to a digest.
const site = await startSite({ RATE_LIMIT_SCALE: '1000000' })

const count = async (rows: string) =>
  Number((await site.sql(`SELECT count(*) AS n FROM ${rows}`))[0]?.n)

/** What the requests leave to the background is counted too: their mail and the search index. */
async function costOf(request: autocannon.Request) {
  const before = cpuMs(site.pid())
  const { total } = await load(site.url, [request], SECONDS, CLIENTS)
  await outboxDrained(site)
  while ((await count('leads WHERE NOT searchable')) > 0) await sleep(500)
  return (cpuMs(site.pid()) - before) / total
}

try {
  await costOf(emptyAction)
  await costOf(submission)
  const rounds = []
  for (let round = 0; round < ROUNDS; round += 1) {
    rounds.push({ empty: await costOf(emptyAction), audit: await costOf(submission) })
  }
  const [leads, sent] = [await count('leads'), site.postmark.messages.length]
  if (sent !== 2 * leads) throw new Error(`${leads} leads were followed by ${sent} mails`)

  console.table(
    rounds.map(({ empty, audit }) => ({
      'POST /theme, ms': empty.toFixed(2),
      'POST /audit, ms': audit.toFixed(2),
    })),
  )
  const ratio = median(rounds.map(({ empty, audit }) => audit / empty))
  target(`${ratio.toFixed(2)} times the CPU of the empty action (2.8 or less)`, ratio <= 2.8)
} finally {
  await site.close()
}
