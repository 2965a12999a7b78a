import { formatPrice } from '~/content/catalog'
import { signInPath, signUpPath } from '~/features/accounts/paths'
import { PriceSummary, totalOf } from '~/features/billing/checkout/price-summary'
import { PurchaseButton, purchaseForm } from '~/features/billing/checkout/purchase-form'
import { ObstacleNote } from '~/features/billing/orders/obstacle-note'
import type { Offer } from '~/features/billing/orders/obstacle.server'
import type { ProspectAnswers } from '~/features/leads/prospect/prospect-form'
import { Callout } from '~/ui/elements/callout'
import { ActionLink, TextLink } from '~/ui/elements/links'
import { useSiteForm } from '~/ui/form/use-site-form'
import { StageDialog } from './stage-layout'
import { BILLING_PATH, CONTACT_PATH, titles } from './stages'

type Props = {
  prospect: ProspectAnswers
  offer: Offer
  firstCharge: string
  isSignedIn: boolean
}

const AccountNeeded = () => (
  <Callout>
    To complete your purchase,{' '}
    <TextLink href={signInPath(BILLING_PATH)}>sign in to your account</TextLink> or{' '}
    <TextLink href={signUpPath(BILLING_PATH)}>create an account</TextLink>. You will come back here,
    with your details kept.
  </Callout>
)

function WhenCharged({ offer, firstCharge }: Pick<Props, 'offer' | 'firstCharge'>) {
  const price = formatPrice(totalOf(offer.lines))
  return offer.trialDays ? (
    <>
      You enter a card today. It is first charged {price} on{' '}
      <strong className="text-ink">{firstCharge}</strong>, then monthly. Cancel before then and you
      pay nothing.
    </>
  ) : (
    <>
      Your card is <strong className="text-ink">charged {price} today</strong>, and then each month
      until you cancel.
    </>
  )
}

export function BillingStage({ prospect, offer, firstCharge, isSignedIn }: Props) {
  const form = useSiteForm(purchaseForm)
  const { obstacle, trialDays } = offer
  const subtitle = trialDays
    ? `Nothing is charged during your ${trialDays}-day trial`
    : 'Your organization has had its trial'
  return (
    <StageDialog
      form={form}
      title={obstacle ? titles.order : titles.billing}
      subtitle={!obstacle && subtitle}
    >
      {obstacle && !form.problem && <ObstacleNote obstacle={obstacle} />}
      <div className="flex items-start justify-between gap-4">
        <p className="min-w-0 wrap-anywhere text-muted">
          <span className="block font-semibold text-ink">{prospect.name}</span>{' '}
          <span className="block">{prospect.email}</span>{' '}
          <span className="block">{prospect.siteUrl}</span>
        </p>
        <ActionLink href={CONTACT_PATH} className="-mt-2.5 shrink-0">
          Change<span className="sr-only"> your details</span>
        </ActionLink>
      </div>
      <PriceSummary lines={offer.lines}>
        {!obstacle && <WhenCharged offer={offer} firstCharge={firstCharge} />}
      </PriceSummary>
      {!isSignedIn && !obstacle && !form.problem && <AccountNeeded />}
      {!obstacle && <PurchaseButton form={form} {...offer} />}
    </StageDialog>
  )
}
