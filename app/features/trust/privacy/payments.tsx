import type { LegalSection } from '../legal-page'
import { CARD_DETAILS, polar } from '../practices/providers'
import { records } from '../practices/records'

export const paymentsSection: LegalSection = {
  id: 'payments',
  title: 'Payments',
  body: (
    <>
      <p>
        {polar.name} {polar.role}. When you press Complete Purchase we send it {polar.receives}. If
        you change your address, we may send it the new one. {CARD_DETAILS}
      </p>
      <p>If you ask for an invoice, Polar is not involved.</p>
      <p>
        We keep {records.billing.holds}. These are your organization’s, and go when it does. Of a
        canceled subscription that is still running, we keep the product, price, dates and Polar’s
        numbers, with no name or address, until Polar ends it. The same goes for a checkout that can
        still be paid: if it is, we refund it, and write to the address that Polar gives us for the
        buyer. Polar keeps its own record of a sale, and so do we of an invoice that we have sent.
      </p>
    </>
  ),
}
