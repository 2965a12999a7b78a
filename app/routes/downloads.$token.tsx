import { json, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData } from '@remix-run/react'
import { DownloadExpiredPage, DownloadPage } from '~/features/audit/plugin/download-page'
import { holderOfDownload, offerPluginTo } from '~/features/audit/plugin/offer.server'
import { pageMeta } from '~/ui/head/page-meta'

export const meta = pageMeta<typeof loader>(({ isLive }) => ({
  title: isLive ? 'Install the Audit Plugin' : 'Download Not Found',
  noindex: true,
}))

export async function loader({ params: { token = '' } }: LoaderFunctionArgs) {
  const holder = await holderOfDownload(token)
  if (!holder) return json({ isLive: false, offer: null }, { status: 404 })
  return json({ isLive: true, offer: await offerPluginTo(holder, token) })
}

export default function Download() {
  const { isLive, offer } = useLoaderData<typeof loader>()
  return isLive ? <DownloadPage offer={offer} /> : <DownloadExpiredPage />
}
