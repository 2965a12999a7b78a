import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useActionData, useLoaderData } from '@remix-run/react'
import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { requestTrial } from '~/features/leads/free-trial/request-trial.server'
import { TrialDialog } from '~/features/leads/free-trial/trial-dialog'
import { TrialLanding } from '~/features/leads/free-trial/trial-landing'
import { prospectForm } from '~/features/leads/prospect/prospect-form'
import { trialReceipt } from '~/features/leads/receipt.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { trackOpener } from '~/platform/http/track-opener.server'
import { pageMeta } from '~/ui/head/page-meta'
import { hydratedWhen } from '~/ui/shell/hydration'

export const handle = hydratedWhen<{ isOpen: boolean }>(({ isOpen }) => isOpen)

export const meta = pageMeta<typeof loader>(({ isOpen }) => ({
  title: isOpen ? 'Get Your Free Trial Access' : 'Free Trial of Managed WordPress Care',
  description: `Try managed WordPress security, updates and backups on your own site for ${FREE_TRIAL_DAYS} days. No card is needed, and the audit report is yours to keep.`,
}))

export function loader({ request }: LoaderFunctionArgs) {
  trackOpener(request)
  return { isOpen: searchParam(request, 'stage') === 'contact' }
}

export function action({ request }: ActionFunctionArgs) {
  return handleForm(request, prospectForm, async (answers, sender) => {
    const { receipt, notice } = await requestTrial(answers, sender)
    return redirectWithNotice('/free-trial-success', notice, await trialReceipt.write(receipt))
  })
}

export default function FreeTrial() {
  const { isOpen } = useLoaderData<typeof loader>()
  const wasRejected = useActionData()
  return isOpen || wasRejected ? <TrialDialog /> : <TrialLanding />
}
