import { CustomerMarks, NextStepMark, StatusBadge } from '../components/lead-marks'
import { LinkList } from '../components/list-controls'
import { kindLabel } from '../labels'
import type { LeadRow } from '../lead-row.server'
import { leadPath } from '../paths'

function Cells(lead: LeadRow) {
  const { name, company, email, summary, campaign, nextStep } = lead
  return (
    <>
      <span className="min-w-0">
        <span className="block">
          <span className="font-semibold">{name ?? email}</span>
          {company && <span className="text-muted"> · {company}</span>}
        </span>{' '}
        {name && email && <span className="block text-small text-muted">{email}</span>}
      </span>{' '}
      <p className="min-w-0 text-small @max-2xl:row-start-2">
        <span className="block font-medium @max-2xl:inline">{kindLabel(lead.kind)}</span>{' '}
        <span className="text-muted">{summary}</span>{' '}
        {campaign && <span className="block text-muted">{`Came from: ${campaign}`}</span>}
      </p>{' '}
      <p className="@max-2xl:text-right">
        <StatusBadge displayStatus={lead.displayStatus} />
      </p>{' '}
      <span className="text-right text-small text-muted tabular-nums">{lead.age}</span>{' '}
      {lead.fromCustomer && (
        <span className="col-span-full mt-1">
          <CustomerMarks {...lead.fromCustomer} />
        </span>
      )}{' '}
      {nextStep && nextStep.state !== 'closed' && (
        <span className="col-span-full mt-1">
          <NextStepMark {...nextStep} />
        </span>
      )}
    </>
  )
}

/** `title` is for a list that shares its page. */
export const LeadList = ({ leads, title }: { leads: LeadRow[]; title?: string }) => (
  <LinkList
    title={title ?? 'Leads, newest first'}
    isTitleShown={Boolean(title)}
    items={leads}
    hrefOf={({ id }) => leadPath(id)}
    columns="grid-cols-[1fr_auto] @2xl:grid-cols-[5fr_4fr_6.5rem_6.5rem]"
    Cells={Cells}
  />
)
