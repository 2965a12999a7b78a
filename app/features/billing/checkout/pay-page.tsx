import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { ObstacleNote } from '../orders/obstacle-note'
import type { Offer } from '../orders/obstacle.server'
import { PriceSummary } from './price-summary'
import { PurchaseButton, purchaseForm } from './purchase-form'

export const payTitle = ({ obstacle }: Pick<Offer, 'obstacle'>) =>
  obstacle ? 'Your Order' : 'Pay for Your Plan'

export function PayPage(offer: Offer) {
  const { lines, covers, obstacle } = offer
  const form = useSiteForm(purchaseForm)
  return (
    <FormPage
      form={form}
      trail={[ACCOUNT_CRUMB, 'Order']}
      title={payTitle(offer)}
      lede={<span className="wrap-anywhere">{covers}</span>}
      width="narrow"
    >
      {obstacle && !form.problem && <ObstacleNote obstacle={obstacle} />}
      <PriceSummary lines={lines}>
        {!obstacle && 'Your card is charged today, and then each month until you cancel.'}
      </PriceSummary>
      {!obstacle && <PurchaseButton form={form} {...offer} />}
    </FormPage>
  )
}
