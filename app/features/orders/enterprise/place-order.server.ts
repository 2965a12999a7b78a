import { signInPath } from '~/features/accounts/paths'
import { currentUser, type SignedInUser } from '~/features/accounts/session.server'
import { purchaseForm } from '~/features/billing/checkout/purchase-form'
import { startCheckout } from '~/features/billing/checkout/start-checkout.server'
import { notSignedIn } from '~/features/billing/notices'
import { replaceOrder } from '~/features/billing/orders/close-orders.server'
import {
  findOrder,
  orderCookie,
  reachableOrders,
} from '~/features/billing/orders/find-orders.server'
import { prospectForm, type ProspectAnswers } from '~/features/leads/prospect/prospect-form'
import { recordProspect } from '~/features/leads/prospect/record-prospect.server'
import { rememberSender } from '~/features/leads/receipt.server'
import { managedBy } from '~/features/organizations/access.server'
import { transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { handleForm } from '~/platform/forms/handle-form.server'
import { openerIn, withOpener } from '~/platform/http/dialogs'
import { infoNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { readableUrl } from '~/platform/readable-host.server'
import { BILLING_PATH, CONTACT_PATH } from './stages'

/**
 * The order in this browser's cookie, unless it is another account's. Falls back to the user's own
 * latest, since a confirmation mail may be opened on another device. The URL can name one of them.
 */
export async function findEnterpriseOrder(request: Request, user: SignedInUser | null) {
  const id = searchParam(request, 'order')
  const { inBrowser, own } = await reachableOrders(request, user)
  for (const reach of [inBrowser, own]) {
    const found = reach && (await findOrder({ AND: [reach, id ? { id } : {}], kind: 'enterprise' }))
    if (!found?.lead.prospect) continue
    const { leadSource, leadStatus, ...prospect } = found.lead.prospect
    return { order: found.order, prospect, personId: found.lead.personId }
  }
  return null
}

export async function requireEnterpriseOrder(request: Request, user: SignedInUser | null) {
  const found = await findEnterpriseOrder(request, user)
  if (found) return found
  const id = searchParam(request, 'order')
  if (id && !user) throw seeOther(signInPath(`${BILLING_PATH}&order=${encodeURIComponent(id)}`))
  throw await redirectWithNotice(
    CONTACT_PATH,
    infoNotice(
      'Please start with your details',
      'This browser has no order in progress. If you began one elsewhere, sign in to continue it.',
    ),
  )
}

type Earlier = NonNullable<Awaited<ReturnType<typeof findEnterpriseOrder>>>

const hostOf = ({ siteUrl }: ProspectAnswers) => readableUrl(new URL(siteUrl).host)

/**
 * The contact form opens with the earlier order's answers, so sending it again corrects that order.
 * With another name, email and website it is an order for someone else.
 */
async function correctOrder(
  { order, prospect }: Earlier,
  corrected: ProspectAnswers & { id: string },
  user: SignedInUser | null,
) {
  const keys = ['name', 'email', 'siteUrl'] as const
  if (corrected.id === order.leadId || keys.every((key) => corrected[key] !== prospect[key])) return
  await transact(async (tx) => {
    const id = user && managedBy(user)
    if (!(await replaceOrder(tx, order.leadId, corrected.id)) || !id) return
    // An organization that was made for this order was named after its website.
    await tx.organization.updateMany({
      where: { id, name: hostOf(prospect), createdAt: { gte: order.placedAt } },
      data: { name: hostOf(corrected) },
    })
  })
}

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
