import type { LoaderFunctionArgs } from '@remix-run/node'
import { holderOfDownload } from '~/features/care/plugin/offer-plugin.server'
import { pairedZip } from '~/features/care/plugin/zip-response.server'
import { seeOther } from '~/platform/http/redirect.server'

export async function loader({ params: { token = '' } }: LoaderFunctionArgs) {
  const holder = await holderOfDownload(token)
  return holder ? pairedZip(holder) : seeOther(`/downloads/${encodeURIComponent(token)}`)
}
