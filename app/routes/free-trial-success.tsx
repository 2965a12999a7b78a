import type { LoaderFunctionArgs } from '@remix-run/node'
import { offerPlugin } from '~/features/care/plugin/offer-plugin.server'
import { SuccessPage } from '~/features/leads/free-trial/success-page'
import { trialReceipt } from '~/features/leads/receipt.server'
import { readableEmail } from '~/platform/readable-host.server'
import { privateMeta } from '~/ui/head/page-meta'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const meta = privateMeta('Next Steps for Your Free Trial')

export async function loader({ request }: LoaderFunctionArgs) {
  const receipt = await trialReceipt.read(request)
  return { email: readableEmail(receipt?.email ?? null), offer: await offerPlugin(receipt?.leadId) }
}

export default withLoaderData<typeof loader>(SuccessPage)
