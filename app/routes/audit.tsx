import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { offerPlugin } from '~/features/care/plugin/offer-plugin.server'
import { auditForm } from '~/features/leads/audit-request/audit-form'
import { QuizPage, ReceivedPage } from '~/features/leads/audit-request/audit-pages'
import { requestAudit } from '~/features/leads/audit-request/request-audit.server'
import { notices } from '~/features/leads/notices'
import { auditReceipt } from '~/features/leads/receipt.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { searchParam } from '~/platform/http/request-context.server'
import { withReadableEmail } from '~/platform/readable-host.server'
import { pageMeta } from '~/ui/head/page-meta'
import { hydratedWhen } from '~/ui/shell/hydration'

export const handle = hydratedWhen<{ receipt: unknown }>(({ receipt }) => !receipt)

export const meta = pageMeta<typeof loader>(({ receipt }) =>
  receipt
    ? { title: 'Request Received', noindex: true }
    : {
        title: 'Compliance & Accessibility Audit',
        description:
          'Request a free WordPress audit: security posture, vulnerability and malware screening, a WCAG 2.2 snapshot and a dated remediation plan.',
      },
)

export async function loader({ request }: LoaderFunctionArgs) {
  const isReceived = searchParam(request, 'stage') === 'received'
  const receipt = isReceived ? await auditReceipt.read(request) : null
  return {
    receipt: receipt && withReadableEmail(receipt),
    offer: await offerPlugin(receipt?.leadId),
  }
}

export function action({ request }: ActionFunctionArgs) {
  return handleForm(request, auditForm, async (answers, sender) => {
    const cookie = await auditReceipt.write(await requestAudit(answers, sender))
    return redirectWithNotice('/audit?stage=received', notices.auditReceived, cookie)
  })
}

export default function Audit() {
  const { receipt, offer } = useLoaderData<typeof loader>()
  return receipt ? <ReceivedPage email={receipt.email} offer={offer} /> : <QuizPage />
}
