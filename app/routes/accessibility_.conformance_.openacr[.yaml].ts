import type { LoaderFunctionArgs } from '@remix-run/node'
import { evidence } from '~/content/evidence'
import { openAcrFile } from '~/features/conformance/openacr.server'
import { buildReport } from '~/features/conformance/report'

export function loader({ request }: LoaderFunctionArgs) {
  const wcag = new URL(request.url).searchParams.get('wcag')
  return openAcrFile(buildReport(evidence), wcag === '2.2' ? '2.2' : '2.1')
}
