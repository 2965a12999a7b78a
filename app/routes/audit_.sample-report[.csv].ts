import { findingsCsv } from '~/features/care/reports/findings-csv.server'
import { sampleReport } from '~/features/marketing/sample/sample-report.server'

export const loader = () => findingsCsv(sampleReport())
