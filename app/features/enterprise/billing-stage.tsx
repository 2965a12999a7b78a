import { ENTERPRISE_TRIAL_DAYS, formatPrice } from '~/content/catalog'
import { signInPath, signUpPath } from '~/features/accounts/paths'
import { PriceSummary, totalOf, type Line } from '~/features/billing/checkout/price-summary'
import { PurchaseButton } from '~/features/billing/checkout/purchase-button'
import { purchaseForm } from '~/features/billing/checkout/purchase-form'
import type { ProspectAnswers } from '~/features/leads/prospect/form'
import { Callout } from '~/ui/elements/callout'
import { useSiteForm } from '~/ui/form/use-site-form'
import { StageDialog } from './stage-dialog'
import { BILLING_PATH, CONTACT_PATH, titles } from './stages'

type Props = {
  prospect: ProspectAnswers
  lines: Line[]
  shown: string
  firstCharge: string
  isSignedIn: boolean
}

const AccountNeeded = () => (
  <Callout>
    To complete your purchase,{' '}
    <a href={signInPath(BILLING_PATH)} className="link">
      sign in to your account
    </a>{' '}
    or{' '}
    <a href={signUpPath(BILLING_PATH)} className="link">
      create an account
    </a>
    . You will come back here, with your details kept.
  </Callout>
)

export function BillingStage({ prospect, lines, shown, firstCharge, isSignedIn }: Props) {
  const form = useSiteForm(purchaseForm)
  return (
    <StageDialog
      form={form}
      title={titles.billing}
      subtitle={`Nothing is charged during your ${ENTERPRISE_TRIAL_DAYS}-day trial`}
    >
      <div className="flex items-start justify-between gap-4">
        <p className="min-w-0 wrap-anywhere text-muted">
          <span className="block font-semibold text-ink">{prospect.name}</span>{' '}
          <span className="block">{prospect.email}</span>{' '}
          <span className="block">{prospect.siteUrl}</span>
        </p>
        <a href={CONTACT_PATH} className="link-action -mt-2.5 shrink-0">
          Change<span className="sr-only"> your details</span>
        </a>
      </div>
      <PriceSummary lines={lines}>
        You enter a card today. It is first charged {formatPrice(totalOf(lines))} on{' '}
        <strong className="text-ink">{firstCharge}</strong>, then monthly. Cancel before then and
        you pay nothing.
      </PriceSummary>
      {!isSignedIn && !form.problem && <AccountNeeded />}
      <PurchaseButton form={form} shown={shown} />
    </StageDialog>
  )
}
