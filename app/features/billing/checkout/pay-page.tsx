import { FactList } from '~/ui/elements/lists'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { PriceSummary, type Line } from './price-summary'
import { PurchaseButton } from './purchase-button'
import { purchaseForm } from './purchase-form'

type Props = { line: Line; businessName: string; websiteCount: number; shown: string }

export function PayPage({ line, businessName, websiteCount, shown }: Props) {
  const form = useSiteForm(purchaseForm)
  return (
    <FormPage
      form={form}
      trail={[{ label: 'Account', href: '/account' }, 'Pay']}
      title="Pay for Your Plan"
      width="narrow"
    >
      <FactList
        facts={[
          ['Business name', businessName],
          ['Number of websites', websiteCount],
        ]}
      />
      <PriceSummary lines={[line]}>
        Your card is charged today, and then each month until you cancel.
      </PriceSummary>
      <PurchaseButton form={form} shown={shown} />
    </FormPage>
  )
}
