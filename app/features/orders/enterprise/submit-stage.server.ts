import { currentUser } from '~/features/accounts/session.server'
import { purchaseForm } from '~/features/billing/checkout/purchase-form'
import { startCheckout } from '~/features/billing/checkout/start-checkout.server'
import { notSignedIn } from '~/features/billing/notices'
import { orderCookie } from '~/features/billing/orders/find-orders.server'
import { prospectForm } from '~/features/leads/prospect/prospect-form'
import { recordProspect } from '~/features/leads/prospect/record-prospect.server'
import { rememberSender } from '~/features/leads/receipt.server'
import { FormError } from '~/platform/forms/form-error'
import { handleForm } from '~/platform/forms/handle-form.server'
import { openerIn, withOpener } from '~/platform/http/dialogs'
import { seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { correctOrder, findEnterpriseOrder, requireEnterpriseOrder } from './place-order.server'
import { BILLING_PATH } from './stages'

const submitContact = (request: Request) =>
  handleForm(request, prospectForm, async (answers, sender) => {
    const user = await currentUser(request)
    const earlier = await findEnterpriseOrder(request, user)
    const { id } = await recordProspect('enterprise', answers, sender)
    if (earlier) await correctOrder(earlier, { ...answers, id }, user)
    return seeOther(BILLING_PATH, await orderCookie.write(id), await rememberSender(answers))
  })

const submitBilling = (request: Request) =>
  handleForm(request, purchaseForm, async ({ shown }) => {
    const user = await currentUser(request)
    const { order } = await requireEnterpriseOrder(request, user)
    if (!user) throw new FormError({ status: 403, notice: notSignedIn(BILLING_PATH) })
    // Polar's pages lead back to the dialog with no referrer, so its opener goes along.
    const path = withOpener(order.path, openerIn(request.url))
    return startCheckout({ ...order, path }, user, shown)
  })

export const submitStage = (request: Request) =>
  searchParam(request, 'stage') === 'billing' ? submitBilling(request) : submitContact(request)
