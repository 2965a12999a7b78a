import type { ActionFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { forStaff } from '~/features/admin/for-staff.server'
import { describeNextStep } from '~/features/admin/lead/forms'
import { leadPath, PHONE_LEAD_PATH } from '~/features/admin/paths'
import { addPhoneLead } from '~/features/admin/phone-lead/add-phone-lead.server'
import { phoneLeadForm } from '~/features/admin/phone-lead/forms'
import { PhoneLeadPage } from '~/features/admin/phone-lead/phone-lead-page'
import { handleForm } from '~/platform/forms/handle-form.server'
import { keepFormIfSignedOut } from '~/platform/forms/keep-form.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'

export const handle = hydrated

export const meta = privateMeta('Add a Call')

export const loader = forStaff(() => null)

export async function action({ request }: ActionFunctionArgs) {
  const guard = requireStaff(request, PHONE_LEAD_PATH)
  const staff = await keepFormIfSignedOut(request, guard, phoneLeadForm)
  return handleForm(request, phoneLeadForm, async (answers) => {
    const id = await addPhoneLead(staff.email, answers)
    const text = describeNextStep(answers.nextStepOn)
    const links = [{ label: 'Add another', href: PHONE_LEAD_PATH }]
    return redirectWithNotice(leadPath(id), successNotice('Lead added', text, links))
  })
}

export default PhoneLeadPage
