import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { saveTerms } from '~/features/admin/customer/change-customer.server'
import { CustomerPage } from '~/features/admin/customer/customer-page'
import { termsForm } from '~/features/admin/customer/forms'
import { loadCustomer } from '~/features/admin/customer/load-customer.server'
import { customerPath } from '~/features/admin/paths'
import { handleForm } from '~/platform/forms/handle-form.server'
import { keepFormIfSignedOut } from '~/platform/forms/keep-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { requestLog } from '~/platform/http/request-context.server'
import { truncate } from '~/platform/text'
import { privateMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = privateMeta<typeof loader>(({ name }) => `Customer: ${truncate(name, 36)}`)

export async function loader({ request, params: { id = '' } }: LoaderFunctionArgs) {
  return json(await loadCustomer(id, await requireStaff(request)))
}

export async function action({ request, params: { id = '' } }: ActionFunctionArgs) {
  const guard = requireStaff(request, customerPath(id))
  const staff = await keepFormIfSignedOut(request, guard, termsForm)
  return handleForm(request, termsForm, async (answers) => {
    const notice = await saveTerms(id, answers)
    requestLog(request).info({ staffId: staff.id, organizationId: id }, notice.title)
    return redirectWithNotice(customerPath(id), notice)
  })
}

export default withLoaderData<typeof loader>(CustomerPage)
