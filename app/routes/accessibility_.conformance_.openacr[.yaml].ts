import type { LoaderFunctionArgs } from '@remix-run/node'
import { evidence } from '~/content/evidence'
import { buildReport } from '~/features/trust/conformance/conformance-report'
import { openAcrFile } from '~/features/trust/conformance/openacr.server'

export function loader({ request }: LoaderFunctionArgs) {
  const wcag = new URL(request.url).searchParams.get('wcag')
  return openAcrFile(buildReport(evidence), wcag === '2.2' ? '2.2' : '2.1')
}
