import { FieldMessages } from '~/ui/form/field-frame'
import { Form, SubmitButton } from '~/ui/form/form'
import { TextAreaField, TextField } from '~/ui/form/inputs'
import type { SiteForm } from '~/ui/form/use-site-form'
import { Panel } from '../components/panel'
import { statuses, statusLabels } from '../labels'
import type { FollowUp } from './forms'
import { NEXT_STEP_LABEL } from './next-step-field'

const PAID_HINT = 'This lead has paid, so it counts as won whichever status you choose.'

type Props = { form: SiteForm<keyof FollowUp>; isPaid?: boolean }

export function FollowUpPanel({ form, isPaid }: Props) {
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
