import { db, transact } from '~/platform/db/client.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { SECOND } from '~/platform/time'
import { namesakesOnPlan, putOnPlan } from '../manage-sites.server'

/**
 * Anyone can start a trial in a customer's name, so it must have come before the purchase. An empty
 * table has no statistics, so without CROSS JOIN SQLite could start from every lead.
 */
const boughtAfterTrial = () => db().$queryRaw<{ id: string }[]>`
  SELECT site.id FROM connections
  CROSS JOIN sites site ON site.id = connections.site_id
  CROSS JOIN leads lead ON lead.id = site.lead_id
  WHERE connections.ended_at IS NULL AND site.care_since IS NULL AND lead.kind = 'trial'
    AND EXISTS (SELECT 1 FROM subscriptions WHERE organization_id = site.organization_id
      AND status IN ('active', 'trialing') AND created_at > lead.created_at)`

/** A free trial's connected site goes on to the plan that its team buys, if that has room. */
export const convertTrialsJob: Job = {
  name: 'convert-trials',
  every: 5 * SECOND,
  async run() {
    for (const { id } of await boughtAfterTrial()) {
      await transact(async (tx) => {
        const site = await tx.site.findFirst({ where: { id, connection: { endedAt: null } } })
        if (site && (await namesakesOnPlan(tx, site, site.url)).length === 0) {
          await putOnPlan(tx, site)
        }
      })
    }
  },
}
