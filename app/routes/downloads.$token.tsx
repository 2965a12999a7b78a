import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { DownloadExpiredPage, DownloadPage } from '~/features/care/plugin/download-page'
import {
  describeHolder,
  holderOfDownload,
  offerPluginTo,
} from '~/features/care/plugin/offer-plugin.server'
import { privateMeta } from '~/ui/head/page-meta'

export const meta = privateMeta<typeof loader>(({ download }) =>
  download ? 'Install the Audit Plugin' : 'Download Not Found',
)

export async function loader({ params: { token = '' } }: LoaderFunctionArgs) {
  const holder = await holderOfDownload(token)
  if (!holder) return json({ download: null }, { status: 404 })
  const offer = await offerPluginTo(holder, token)
  return json({ download: { offer, ...(await describeHolder(holder)) } })
}

export default function Download() {
  const { download } = useLoaderData<typeof loader>()
  return download ? <DownloadPage {...download} /> : <DownloadExpiredPage />
}
