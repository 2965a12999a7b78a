import { sampleReport } from '~/features/audit/sample/sample-report.server'
import { reportFile } from '~/features/care/reports/stored-report.server'

export const loader = () => reportFile(sampleReport())
