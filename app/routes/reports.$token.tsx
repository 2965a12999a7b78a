import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node'
import { useLoaderData, useLocation } from '@remix-run/react'
import { ReportPage } from '~/features/audit/report/page/report-page'
import { ExpiredLinkPage, UnknownLinkPage } from '~/features/care/reports/expired-link-page'
import {
  findForm,
  linkHeld,
  linkRenewed,
  linkRequested,
  renewForm,
} from '~/features/care/reports/forms'
import { mailNewLink } from '~/features/care/reports/mail-report.server'
import { reportByLink } from '~/features/care/reports/report-access.server'
import { readableReport } from '~/features/care/reports/stored-report.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'

const STATUSES = { open: 200, expired: 410, unknown: 404 }
const TITLES = { open: 'Audit Report', expired: 'Link Expired', unknown: 'Report Not Found' }

export const meta = privateMeta<typeof loader>(({ state }) => TITLES[state])

export async function loader({ params: { token = '' } }: LoaderFunctionArgs) {
  const link = await reportByLink(token)
  const shown =
    link.state === 'open' ? { state: link.state, report: await readableReport(link.row) } : link
  return json(shown, { status: STATUSES[link.state] })
}

export async function action({ request, params: { token = '' } }: ActionFunctionArgs) {
  const link = await reportByLink(token)
  if (link.state === 'expired') {
    return handleForm(request, renewForm, async (_nothing, sender) => {
      const { mayBeHeld } = await mailNewLink({ id: link.id }, sender)
      return redirectWithNotice('/', mayBeHeld ? linkHeld : linkRenewed)
    })
  }
  return handleForm(request, findForm, async ({ email }, sender) => {
    const { mayBeHeld } = await mailNewLink({ email }, sender)
    return redirectWithNotice('/', mayBeHeld ? linkHeld : linkRequested)
  })
}

export default function ReportRoute() {
  const link = useLoaderData<typeof loader>()
  const { pathname } = useLocation()
  if (link.state === 'expired') return <ExpiredLinkPage />
  if (link.state === 'unknown') return <UnknownLinkPage />
  return <ReportPage report={link.report} filePath={`${pathname}/report`} trail={['Report']} />
}
