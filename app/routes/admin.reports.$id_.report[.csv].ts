import { forStaff } from '~/features/admin/for-staff.server'
import { reportForStaff } from '~/features/admin/lead/staff-report.server'
import { findingsCsv } from '~/features/care/reports/findings-csv.server'
import { contentOf } from '~/features/care/reports/stored-report.server'

export const loader = forStaff(async (_request, id) =>
  findingsCsv(contentOf((await reportForStaff(id)).row)),
)
