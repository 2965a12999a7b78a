import { withQuery } from '~/platform/http/urls'
import { ActionLink, TextLink } from '~/ui/elements/links'
import { FieldMessages } from '~/ui/form/field-frame'
import { Form, SubmitButton } from '~/ui/form/form'
import { TextAreaField, TextField } from '~/ui/form/inputs'
import { PostButton } from '~/ui/form/post-button'
import { useSiteForm, type SiteForm } from '~/ui/form/use-site-form'
import { AdminPage } from '../components/admin-page'
import { CustomerMarks, NextStepMark, StatusBadge } from '../components/lead-marks'
import { Fold, Panel, Warning } from '../components/panel'
import { LeadList } from '../inbox/lead-list'
import { statuses, statusLabels } from '../labels'
import { MailList } from '../outbox/mail-list'
import { callerExportPath, leadPath, PRIVACY_PATH, privacyPath } from '../paths'
import { followUpForm, NEXT_STEP_LABEL, type FollowUp } from './forms'
import type { LeadView } from './load-lead.server'
import { BillingPanel, HistoryPanel, ReportsPanel } from './related-panels'
import { RequestPanel } from './request-panel'

const PAID_HINT = 'This lead has paid, so it counts as won whichever status you choose.'

type Props = { form: SiteForm<keyof FollowUp>; isPaid?: boolean }

function FollowUpPanel({ form, isPaid }: Props) {
  const { status, shown, nextStepOn, shownNextStepOn, note } = form.fields
  return (
    <Panel title="Follow up">
      <Form form={form}>
        {[shown, shownNextStepOn].map(({ id, name, initialValue }) => (
          <input key={id} type="hidden" id={id} name={name} defaultValue={initialValue} />
        ))}
        <fieldset id={status.id} aria-describedby={isPaid ? status.descriptionId : undefined}>
          <legend className="mb-1.5 font-medium">Status</legend>
          <div className="mb-1.5 empty:hidden">
            <FieldMessages field={status} hint={isPaid && PAID_HINT} />
          </div>
          <div className="grid grid-cols-2 gap-2">
            {statuses.map((option) => (
              <label
                key={option}
                className="choice gap-2 rounded-lg border border-line px-2.5 text-small has-checked:border-accent has-checked:bg-tint sm:text-body"
              >
                <input
                  type="radio"
                  name={status.name}
                  value={option}
                  defaultChecked={option === status.initialValue}
                />
                {statusLabels[option]}
              </label>
            ))}
          </div>
        </fieldset>
        <TextField
          field={nextStepOn}
          label={NEXT_STEP_LABEL}
          type="date"
          hint="From that day it is in the morning mail, unless it is won or lost"
          optional
        />
        <TextAreaField field={note} label="Note" rows={3} optional />
        <SubmitButton busyText="Saving...">Save</SubmitButton>
      </Form>
    </Panel>
  )
}

const COLUMN = 'grid min-w-0 grid-cols-1 gap-4'

export function LeadPage(view: LeadView) {
  const { lead, others, history, reports, billing, customer, mail, mailStopped } = view
  const form = useSiteForm(followUpForm, {
    status: lead.status,
    shown: lead.status,
    nextStepOn: lead.nextStep?.day,
    shownNextStepOn: lead.nextStep?.day,
  })
  const sendPath = `${leadPath(lead.id)}/send`
  const badge = (
    <p className="flex flex-wrap items-center gap-3 text-small text-muted">
      <span>{lead.age}</span> <StatusBadge displayStatus={lead.displayStatus} />
      {lead.nextStep && <NextStepMark {...lead.nextStep} />}
    </p>
  )
  return (
    <AdminPage
      section="Inbox"
      title={lead.name ?? lead.email}
      lede={lead.fromCustomer && <CustomerMarks {...lead.fromCustomer} />}
      action={badge}
      form={form}
    >
      {lead.displayStatus === 'spam' && (
        <Warning>
          <p className="mb-3">
            Flagged as spam, because a hidden field was filled in. Releasing it moves it to the
            inbox and sends the mail that is held.
          </p>
          <PostButton action={`${leadPath(lead.id)}/release`}>Release This Lead</PostButton>
        </Warning>
      )}
      {lead.currentEmail !== lead.email && (
        <Warning>This person has since changed their email to {lead.currentEmail}.</Warning>
      )}
      {mailStopped && (
        <Warning>
          The site sends no mail to this address. {mailStopped}{' '}
          <TextLink href={privacyPath(lead.currentEmail)}>Allow mail to it</TextLink>, and
          reactivate it in Postmark too.
        </Warning>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[7fr_5fr] lg:grid-rows-[auto_1fr]">
        <RequestPanel lead={lead} />
        <div className={`${COLUMN} lg:row-span-2`}>
          <FollowUpPanel form={form} isPaid={lead.isPaid} />
          <HistoryPanel history={history} />
        </div>
        <div className={COLUMN}>
          <ReportsPanel reports={reports} sendPath={sendPath} />
          <BillingPanel billing={billing} customer={customer} />
          {others.length > 0 && <LeadList title="Also from this person" leads={others} />}
          <Panel title="Mail log">
            {view.canConfirmAgain && (
              <div className="mb-4">
                <PostButton action={sendPath}>Send Confirmation Again</PostButton>
              </div>
            )}
            <MailList mail={mail} />
          </Panel>
          {lead.email ? (
            <p>
              <ActionLink href={privacyPath(lead.currentEmail)} className="text-small">
                Export or erase this address
              </ActionLink>
            </p>
          ) : (
            <div>
              <p className="flex flex-wrap gap-x-6">
                <ActionLink href={callerExportPath(lead.id)} className="text-small">
                  Download It All as JSON
                </ActionLink>
                <ActionLink href={withQuery(PRIVACY_PATH, { q: lead.name })} className="text-small">
                  Find mentions of this caller
                </ActionLink>
              </p>
              <Fold
                summary="Erase this caller"
                effect="This removes the lead with its notes and history. It cannot be undone."
              >
                <PostButton action={`${leadPath(lead.id)}/erase`}>Erase This Lead</PostButton>
              </Fold>
            </div>
          )}
        </div>
      </div>
    </AdminPage>
  )
}
