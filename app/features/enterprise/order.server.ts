import * as z from 'zod'
import { accessibilityCents, enterprise, ENTERPRISE_TRIAL_DAYS } from '~/content/catalog'
import { leadsOwnedBy } from '~/features/accounts/owned-leads.server'
import { totalOf, type Line } from '~/features/billing/checkout/price-summary'
import type { Buyer, Purchase } from '~/features/billing/polar/api.server'
import { db } from '~/platform/db/client.server'
import type { Prisma } from '~/platform/db/generated/client'
import { signedCookie } from '~/platform/http/cookies.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { settings } from '~/platform/settings/settings.server'
import { DAY } from '~/platform/time'
import { BILLING_PATH, CONTACT_PATH, successPath } from './stages'

/** The lead that this browser's contact stage stored. It outlasts a confirmation link. */
export const orderCookie = signedCookie('enterprise', z.string(), 2 * DAY)

export const addOnCents = () => accessibilityCents(settings().OFFER_DEADLINE)

const latestProspect = (lead: Prisma.LeadWhereInput) =>
  db().prospect.findFirst({
    where: { lead: { ...lead, kind: 'enterprise' } },
    omit: { leadSource: true, leadStatus: true },
    orderBy: { lead: { createdAt: 'desc' } },
  })

/**
 * The prospect in this browser's cookie, unless it now belongs to another account. Falls back to
 * the user's own latest, since a confirmation mail may be opened on another device.
 */
export async function findProspect(request: Request, user: Buyer | null) {
  const id = await orderCookie.read(request)
  const unclaimedOrOwn = user && { OR: [{ userId: null }, { userId: user.id }] }
  const fromCookie = id ? await latestProspect({ id, ...unclaimedOrOwn }) : null
  return fromCookie ?? (user && latestProspect(leadsOwnedBy(user)))
}

export async function requireOrder(request: Request, user: Buyer | null) {
  const prospect = await findProspect(request, user)
  if (!prospect) {
    throw await redirectWithNotice(CONTACT_PATH, {
      tone: 'info',
      title: 'Please start with your details',
      text: 'This browser has no order in progress. If you began one elsewhere, sign in to continue it.',
    })
  }
  const lines: Line[] = [{ title: enterprise.care.title, cents: enterprise.care.cents }]
  if (prospect.includeAccessibility) {
    lines.push({ title: enterprise.accessibility.title, cents: addOnCents() })
  }
  const purchase: Purchase = {
    leadId: prospect.id,
    product: prospect.includeAccessibility ? 'enterprise_accessibility' : 'enterprise',
    cents: totalOf(lines),
    trialDays: ENTERPRISE_TRIAL_DAYS,
    resultPath: successPath,
    backPath: BILLING_PATH,
  }
  return { prospect, lines, purchase }
}
