import type { ActionFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { planIds, planTitles } from '~/content/catalog'
import { signInPath } from '~/features/accounts/paths'
import { currentUser } from '~/features/accounts/session.server'
import { PlansPage } from '~/features/marketing/plans/plans-page'
import { SampleExcerpt } from '~/features/marketing/sample/sample-excerpt'
import { sampleExcerpt } from '~/features/marketing/sample/sample-report.server'
import { readFormData } from '~/platform/http/body.server'
import { errorNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta({
  title: 'Professional WordPress Maintenance Packages',
  description: `Compare ${planTitles('and')}: monthly WordPress plans with updates, backups, security scans, support and development hours.`,
})

export const loader = () => sampleExcerpt()

export async function action({ request }: ActionFunctionArgs) {
  const chosen = (await readFormData(request)).get('plan')
  const plan = planIds.find((id) => id === chosen)
  if (!plan) throw new Response('There is no such plan.', { status: 400 })

  const wizard = `/start-now?plan=${plan}`
  if (await currentUser(request)) return seeOther(wizard)
  return redirectWithNotice(
    signInPath(wizard),
    errorNotice(
      'Authentication Required',
      'Please sign in or create an account to subscribe to a plan.',
    ),
  )
}

export default function Plans() {
  const excerpt = useLoaderData<typeof loader>()
  const title = 'See our work before you choose'
  return <PlansPage evidence={<SampleExcerpt excerpt={excerpt} title={title} banded />} />
}
