import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useActionData, useLoaderData } from '@remix-run/react'
import { BillingStage } from '~/features/orders/enterprise/billing-stage'
import { ContactStage } from '~/features/orders/enterprise/contact-stage'
import { EnterpriseLanding } from '~/features/orders/enterprise/landing'
import { loadStage } from '~/features/orders/enterprise/load-stage.server'
import { submitStage } from '~/features/orders/enterprise/place-order.server'
import { PendingStage, SuccessStage } from '~/features/orders/enterprise/result-stages'
import { titles } from '~/features/orders/enterprise/stages'
import { pageMeta } from '~/ui/head/page-meta'
import { hydratedWhen } from '~/ui/shell/hydration'

export const handle = hydratedWhen<{ stage: string }>(({ stage }) => stage !== 'landing')

export const meta = pageMeta<typeof loader>((page) => ({
  title: titles[page.stage === 'billing' && page.offer.obstacle ? 'order' : page.stage],
  description:
    'Managed WordPress security, updates, backups and performance for one monthly price, with accessibility compliance as an option. Start with a risk-free trial.',
  noindex: page.stage !== 'landing' && page.stage !== 'contact',
}))

export const loader = ({ request }: LoaderFunctionArgs) => loadStage(request)

export const action = ({ request }: ActionFunctionArgs) => submitStage(request)

export default function Enterprise() {
  const page = useLoaderData<typeof loader>()
  const wasRejected = useActionData()
  if (page.stage === 'billing') return <BillingStage {...page} />
  if (page.stage === 'pending') return <PendingStage {...page} />
  if (page.stage === 'success') return <SuccessStage {...page} />
  if (page.stage === 'contact' || wasRejected) return <ContactStage {...page} />
  // The landing page never hydrates, so this keeps it out of the stages' script.
  return import.meta.env.SSR ? <EnterpriseLanding {...page} /> : null
}
