import { FindingEvidence } from '~/features/audit/report/page/finding-card'
import { ActionLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { TextAreaField } from '~/ui/form/inputs'
import { useSiteForm, type SiteFormOf } from '~/ui/form/use-site-form'
import { expectedForm } from '../forms'
import { FindingMarks, MarkNote, RecordCopyrights } from './finding-parts'
import type { FindingToMark } from './load-findings.server'

export const MARK_TITLE = 'Mark a finding as expected'

export const MARK_LEDE =
  'It stays visible and counts in the grade, but raises no alert. If its evidence changes, it returns.'

export const useMarkForm = ({ row }: FindingToMark) =>
  useSiteForm(expectedForm, { reason: row?.mark?.reason })

type Props = FindingToMark & { form: SiteFormOf<typeof expectedForm> }

export function MarkForm({ site, title, row, version, form }: Props) {
  const back = (
    <ActionLink href={site.path} className="wrap-anywhere">
      Back to {site.name}
    </ActionLink>
  )
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-6">
      <section className="card wrap-anywhere">
        <h2 className="text-subheading">{title}</h2>
        {row ? (
          <>
            <FindingMarks {...row} />
            <MarkNote {...row} />
            <p className="my-4 text-muted">{row.finding.why}</p>
            <FindingEvidence finding={row.finding} siteUrl={site.url} />
            <RecordCopyrights rows={[row]} />
          </>
        ) : (
          <p className="mt-2 text-muted">This finding is no longer open, and needs no mark.</p>
        )}
      </section>
      {row && (
        <Form form={form} className="card lifted">
          <input type="hidden" name="evidenceVersion" value={version} />
          <TextAreaField
            field={form.fields.reason}
            label="Reason"
            hint="Why is this acceptable? The site’s team and our staff can read it. It is also printed in the monthly summaries, which are kept and may go to an auditor."
            rows={3}
          />
          <SubmitButton busyText="Saving...">Mark as Expected</SubmitButton>
        </Form>
      )}
      <p>{back}</p>
    </div>
  )
}
