import { planIds, planList } from '~/content/catalog'
import { currentUser } from '~/features/accounts/session.server'
import { db } from '~/platform/db/client.server'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { withReadableEmail } from '~/platform/readable-host.server'
import { orderIn, draftCookie, reviewId } from './draft.server'
import { startOver } from './notices'
import { isSubscriber } from './request-plan.server'
import { readStep, stepPath } from './steps'

/** What the requested step shows. Jumping ahead leads to the first unfinished one. */
export async function loadStep(request: Request) {
  const step = readStep(searchParam(request, 'step'))
  const draft = await draftCookie.read(request)

  if (step === 1) {
    const linked = planIds.find((id) => id === searchParam(request, 'plan'))
    return { step, plan: linked ?? draft?.plan ?? planList[0].id }
  }
  if (!draft?.plan) throw await redirectWithNotice(stepPath(1), startOver)
  if (step === 2)
    return { step, plan: draft.plan, typed: draft.typed && withReadableEmail(draft.typed) }

  const order = orderIn(draft)
  if (!order) throw seeOther(stepPath(2))
  const isChange = await isSubscriber(db(), await currentUser(request))
  return { step, order: withReadableEmail(order), reviewed: reviewId(order), isChange }
}
