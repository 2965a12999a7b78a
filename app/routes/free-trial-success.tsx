import type { LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { offerPlugin } from '~/features/care/plugin/offer-plugin.server'
import { SuccessPage } from '~/features/leads/free-trial/success-page'
import { trialReceipt } from '~/features/leads/receipt.server'
import { readableEmail } from '~/platform/readable-host.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta('Next Steps for Your Free Trial')

export async function loader({ request }: LoaderFunctionArgs) {
  const receipt = await trialReceipt.read(request)
  return { email: readableEmail(receipt?.email ?? null), offer: await offerPlugin(receipt?.leadId) }
}

export default function FreeTrialSuccess() {
  return <SuccessPage {...useLoaderData<typeof loader>()} />
}
