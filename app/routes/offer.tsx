import { enterprise, formatPrice, isOfferOpen } from '~/content/catalog'
import { industries } from '~/content/industries'
import { OfferPage } from '~/features/marketing/offer/offer-page'
import { settings } from '~/platform/settings/settings.server'
import { pageMeta } from '~/ui/head/page-meta'
import { hydratedWhen } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

// Once the deadline has passed there is nothing to tick.
export const handle = hydratedWhen<ReturnType<typeof loader>>(({ deadline, serverTime }) =>
  isOfferOpen(deadline, new Date(serverTime)),
)

export const meta = pageMeta({
  title: 'Limited-Time Offer on Managed WordPress Care',
  description: `WordPress security and performance care for ${formatPrice(enterprise.care.cents)} a month, with a free trial, 90 days of backups and an accessibility add-on.`,
})

export function loader() {
  return {
    deadline: new Date(settings().OFFER_DEADLINE).toISOString(),
    serverTime: new Date().toISOString(),
    verticals: industries.map(({ slug, name }) => ({ slug, name })),
  }
}

export default withLoaderData<typeof loader>(OfferPage)
