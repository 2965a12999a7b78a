import type { LoaderFunctionArgs } from '@remix-run/node'
import { requireStaff } from '~/features/accounts/session.server'
import { emailParam } from '~/features/admin/privacy/review.server'
import { personalDataDownload } from '~/features/personal-data/export.server'
import { callerSubject, emailSubject } from '~/features/personal-data/subject.server'
import { requestLog, searchParam } from '~/platform/http/request-context.server'

export async function loader({ request }: LoaderFunctionArgs) {
  const staff = await requireStaff(request)
  const caller = searchParam(request, 'caller')
  const subject = await (caller ? callerSubject(caller) : emailSubject(emailParam(request)))
  requestLog(request).info({ staffId: staff.id }, 'Personal data was exported')
  return personalDataDownload(subject, 'staff')
}
