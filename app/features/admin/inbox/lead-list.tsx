import { CustomerMarks, NextStepMark, StatusBadge } from '../components/lead-marks'
import { kindLabel } from '../labels'
import type { LeadRow } from '../lead-row.server'
import { leadPath } from '../paths'

function Row({ lead }: { lead: LeadRow }) {
  const { name, company, email, summary, campaign, nextStep } = lead
  return (
    <a
      href={leadPath(lead.id)}
      className="grid grid-cols-[1fr_auto] items-center gap-x-4 px-4 py-2.5 wrap-anywhere -outline-offset-3 hover:bg-raised md:grid-cols-[5fr_4fr_6.5rem_6.5rem]"
    >
      <span className="min-w-0">
        <span className="block">
          <span className="font-semibold">{name ?? email}</span>
          {company && <span className="text-muted"> · {company}</span>}
        </span>{' '}
        {name && email && <span className="block text-small text-muted">{email}</span>}
      </span>{' '}
      <p className="min-w-0 text-small max-md:row-start-2">
        <span className="block font-medium max-md:inline">{kindLabel(lead.kind)}</span>{' '}
        <span className="text-muted">{summary}</span>{' '}
        {campaign && <span className="block text-muted">{`Came from: ${campaign}`}</span>}
      </p>{' '}
      <p className="max-md:text-right">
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
    </a>
  )
}

export function LeadList({ leads }: { leads: LeadRow[] }) {
  return (
    <section aria-labelledby="leads">
      <h2 id="leads" className="sr-only">
        Leads, newest first
      </h2>
      <ul className="divide-y divide-line overflow-hidden rounded-xl border border-line bg-surface">
        {leads.map((lead) => (
          <li key={lead.id}>
            <Row lead={lead} />
          </li>
        ))}
      </ul>
    </section>
  )
}
