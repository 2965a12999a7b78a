import { planIds } from '~/content/catalog'
import { leadsOwnedBy } from '~/features/accounts/owned-leads.server'
import { db } from '~/platform/db/client.server'
import { payPath, planResultPath } from '../paths'
import type { Buyer, Purchase } from '../polar/api.server'

/** One of the user's own plan requests, at the price that the wizard showed. */
export async function requirePlanPurchase(user: Buyer, id = '') {
  const request = await db().planRequest.findFirst({ where: { id, lead: leadsOwnedBy(user) } })
  const product = planIds.find((plan) => plan === request?.plan)
  if (!request || !product) throw new Response('Not found', { status: 404 })
  const purchase: Purchase = {
    leadId: id,
    product,
    cents: request.amountCents,
    resultPath: planResultPath,
    backPath: payPath(id),
  }
  return { purchase, businessName: request.businessName, websiteCount: request.websiteCount }
}
