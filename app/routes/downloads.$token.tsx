import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { DownloadExpiredPage, DownloadPage } from '~/features/audit/plugin/download-page'
import { leadIdOfDownload, offerPlugin } from '~/features/audit/plugin/offer.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta<typeof loader>(({ isLive }) => ({
  title: isLive ? 'Install the Audit Plugin' : 'Download Not Found',
  noindex: true,
}))

export async function loader({ params: { token = '' } }: LoaderFunctionArgs) {
  const leadId = await leadIdOfDownload(token)
  if (!leadId) return json({ isLive: false, offer: null }, { status: 404 })
  return json({ isLive: true, offer: await offerPlugin(leadId, token) })
}

export default function Download() {
  const { isLive, offer } = useLoaderData<typeof loader>()
  return isLive ? <DownloadPage offer={offer} /> : <DownloadExpiredPage />
}
