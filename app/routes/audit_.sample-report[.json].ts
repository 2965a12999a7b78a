import { reportFile } from '~/features/care/reports/stored-report.server'
import { sampleReport } from '~/features/marketing/sample/sample-report.server'

export const loader = () => reportFile(sampleReport())
