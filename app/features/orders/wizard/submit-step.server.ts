import type { PlanId } from '~/content/catalog'
import { currentUser } from '~/features/accounts/session.server'
import { rememberSender } from '~/features/leads/receipt.server'
import { db } from '~/platform/db/client.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { readFormData } from '~/platform/http/body.server'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { progressOf } from '~/platform/mail/outbox.server'
import { detailsForm } from './details-step'
import { asTyped, clampCount, orderIn, type Draft, draftCookie, reviewId } from './draft.server'
import { confirmForm, planForm } from './forms'
import { changeRequested, countAdjusted, orderChanged, planRequested, startOver } from './notices'
import { isSubscriber, requestPlan, whyNotPaying } from './request-plan.server'
import { readStep, stepPath, type Step } from './steps'

/** Saves the draft with its count inside the plan's limits, and says so if that changed it. */
async function saveAndContinue(next: Step, plan: PlanId, typed: Draft['typed']) {
  const asked = detailsForm.schema.shape.websiteCount.safeParse(typed?.websiteCount).data ?? 1
  const count = clampCount(asked, plan)
  const isAdjusted = count !== asked
  const draft = { plan, typed: isAdjusted ? { ...typed, websiteCount: String(count) } : typed }
  const path = stepPath(orderIn(draft) ? next : 2)
  const cookie = await draftCookie.write(draft)
  return isAdjusted
    ? redirectWithNotice(path, countAdjusted(count, plan), cookie)
    : seeOther(path, cookie)
}

function submitPlan(request: Request, draft: Draft | null) {
  const next = searchParam(request, 'from') === 'review' ? 3 : 2
  return handleForm(request, planForm, ({ plan }) =>
    saveAndContinue(next, plan, draft?.typed ?? null),
  )
}

async function submitDetails(request: Request, draft: Draft | null, fields: FormData) {
  const plan = draft?.plan ?? null
  const isBack = fields.has('back')
  if (plan && !isBack) {
    return handleForm(request, detailsForm, (details) => saveAndContinue(3, plan, asTyped(details)))
  }
  const cookie = await draftCookie.write({ plan, typed: asTyped(Object.fromEntries(fields)) })
  return plan ? seeOther(stepPath(1), cookie) : redirectWithNotice(stepPath(1), startOver, cookie)
}

function submitConfirmation(request: Request, draft: Draft | null, fields: FormData) {
  if (!draft?.plan) return redirectWithNotice(stepPath(1), startOver)
  if (fields.has('back')) return seeOther(stepPath(2))
  const order = orderIn(draft)
  if (!order || fields.get('reviewed') !== reviewId(order)) {
    return redirectWithNotice(stepPath(order ? 3 : 2), orderChanged)
  }
  return handleForm(request, confirmForm, async (_confirmation, sender) => {
    const user = await currentUser(request)
    const [whyNoPayment, isChange] = [
      await whyNotPaying(db(), user),
      await isSubscriber(db(), user),
    ]
    const { confirmationId } = await requestPlan(order, sender, isChange)
    const isMailed = (await progressOf(confirmationId)) !== 'withheld'
    const notice = isChange
      ? changeRequested(order.plan)
      : planRequested(order.plan, whyNoPayment, isMailed)
    const remembered = await rememberSender({ ...order, name: order.contactName })
    return redirectWithNotice('/', notice, await draftCookie.clear(), remembered)
  })
}

const submitters = { 1: submitPlan, 2: submitDetails, 3: submitConfirmation }

export async function submitStep(request: Request) {
  const submit = submitters[readStep(searchParam(request, 'step'))]
  return submit(request, await draftCookie.read(request), await readFormData(request))
}
