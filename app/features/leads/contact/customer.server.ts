import { findPlan } from '~/content/catalog'
import { currentUser } from '~/features/accounts/session.server'
import { carePlanOf, organizationWithPlan } from '~/features/care/coverage'
import { nameOf } from '~/features/care/site-url'
import { sitesOf, type Actor } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import { NAME_MAX } from '~/platform/forms/fields'
import { requestLog, searchParam } from '~/platform/http/request-context.server'
import { readableUrl } from '~/platform/readable-host.server'
import { truncate } from '~/platform/text'
import { responseTime } from '../response-time'

const SITES_LISTED = 100

/** The user's organization and what its plan promises, or null unless a plan runs. */
export async function customerOf(user: Actor | null) {
  const organization = user && (await organizationWithPlan(db(), user.organizationId))
  const plan = carePlanOf(organization)
  if (!organization || !plan) return null
  return {
    id: organization.id,
    name: organization.name,
    planTitle: plan.title,
    // The enterprise products are sold with no response time of their own.
    responseHours: findPlan(plan.product)?.responseHours ?? null,
  }
}

/** Those on the plan first. Repeated audits leave several sites of one name, and one is enough. */
async function siteOptions(user: Actor) {
  const sites = await db().site.findMany({
    where: sitesOf(user),
    orderBy: [{ careSince: { sort: 'asc', nulls: 'last' } }, { createdAt: 'desc' }],
    take: SITES_LISTED,
  })
  return sites
    .map((site) => ({ value: site.id, label: readableUrl(nameOf(site)) }))
    .filter(({ label }, index, all) => all.findIndex((one) => one.label === label) === index)
}

/** Never throws: with the database down, the visitor's form still comes back with what was typed. */
export async function loadCustomerForm(request: Request) {
  try {
    const user = await currentUser(request)
    const customer = await customerOf(user)
    if (!user || !customer) return null
    const sites = await siteOptions(user)
    return {
      company: truncate(customer.name, NAME_MAX),
      planTitle: customer.planTitle,
      responseTime: responseTime(customer.responseHours),
      sites,
      site: sites.find(({ value }) => value === searchParam(request, 'site'))?.value ?? null,
    }
  } catch (error) {
    requestLog(request).error({ error }, 'The signed-in customer could not be read')
    return null
  }
}

export type CustomerForm = NonNullable<Awaited<ReturnType<typeof loadCustomerForm>>>
