import { forStaff } from '~/features/admin/for-staff.server'
import { reportForStaff } from '~/features/admin/lead/staff-report.server'
import { contentOf, reportFile } from '~/features/care/reports/stored-report.server'

export const loader = forStaff(async (_request, id) =>
  reportFile(contentOf((await reportForStaff(id)).row)),
)
