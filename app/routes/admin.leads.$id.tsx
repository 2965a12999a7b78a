import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { followUp } from '~/features/admin/lead/follow-up.server'
import { describeNextStep, followUpForm } from '~/features/admin/lead/forms'
import { LeadPage } from '~/features/admin/lead/lead-page'
import { loadLead } from '~/features/admin/lead/load-lead.server'
import { leadPath } from '~/features/admin/paths'
import { handleForm } from '~/platform/forms/handle-form.server'
import { keepFormIfSignedOut } from '~/platform/forms/keep-form.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { truncate } from '~/platform/text'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta<typeof loader>(
  ({ lead }) => `Lead: ${truncate(lead.name ?? lead.email, 40)}`,
)

export const loader = forStaff((_request, id) => loadLead(id))

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const guard = requireStaff(request, leadPath(id))
  const staff = await keepFormIfSignedOut(request, guard, followUpForm)
  return handleForm(request, followUpForm, async (answers) => {
    await followUp({ leadId: id, actor: staff.email }, answers)
    const { nextStepOn, shownNextStepOn } = answers
    const text = nextStepOn === shownNextStepOn ? undefined : describeNextStep(nextStepOn)
    const links = [{ label: 'Go to the new leads', href: '/admin?status=new' }]
    return redirectWithNotice(leadPath(id), successNotice('Saved', text, links))
  })
}

export default withLoaderData<typeof loader>(LeadPage)
