import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { planTitles } from '~/content/catalog'
import { DetailsStep } from '~/features/orders/wizard/details-step'
import { loadStep } from '~/features/orders/wizard/load-step.server'
import { PlanStep } from '~/features/orders/wizard/plan-step'
import { ReviewStep } from '~/features/orders/wizard/review-step'
import { steps } from '~/features/orders/wizard/steps'
import { submitStep } from '~/features/orders/wizard/submit-step.server'
import { pageMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = pageMeta<typeof loader>(({ step }) => ({
  title: `${steps[step].title} (Step ${step} of 3)`,
  description: `Choose the ${planTitles('or')} plan for your WordPress sites and order it in three short steps, with no card.`,
  noindex: step !== 1,
}))

export const loader = ({ request }: LoaderFunctionArgs) => loadStep(request)

export const action = ({ request }: ActionFunctionArgs) => submitStep(request)

export default function StartNow() {
  const page = useLoaderData<typeof loader>()
  if (page.step === 1) return <PlanStep {...page} />
  return page.step === 2 ? <DetailsStep {...page} /> : <ReviewStep {...page} />
}
