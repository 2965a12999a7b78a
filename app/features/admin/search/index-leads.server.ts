import { setImmediate } from 'node:timers/promises'
import { db, transact } from '~/platform/db/client.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { SECOND } from '~/platform/time'
import { wordsOfLead } from './words'

const BATCH = 100
const pending = { searchable: false }

/** Indexes one batch of leads. Returns whether more may be left. */
export async function indexSomeLeads() {
  if (!(await db().lead.findFirst({ where: pending, select: { id: true } }))) return false
  return transact(async (tx) => {
    const leads = await tx.lead.findMany({
      where: pending,
      take: BATCH,
      include: { phoneCall: true },
    })
    const ids = { in: leads.map(({ id }) => id) }
    const rows = leads.flatMap((lead) => wordsOfLead(lead).map((word) => [lead.id, word]))
    await tx.leadWord.deleteMany({ where: { leadId: ids } })
    await tx.$executeRaw`
      INSERT INTO lead_words (lead_id, word)
      SELECT value ->> 0, value ->> 1 FROM json_each(${JSON.stringify(rows)})`
    await tx.lead.updateMany({ where: { id: ids }, data: { searchable: true } })
    return leads.length === BATCH
  })
}

/** In the background, so that no visitor waits for the index. */
export const searchIndexJob: Job = {
  name: 'search-index',
  every: 15 * SECOND,
  async run(stopping) {
    while (!stopping.aborted && (await indexSomeLeads())) await setImmediate()
  },
}
