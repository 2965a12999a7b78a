import { FieldMessages } from '~/ui/form/field-frame'
import { TextAreaField } from '~/ui/form/fields'
import { Form, SubmitButton } from '~/ui/form/form'
import type { SiteForm } from '~/ui/form/use-site-form'
import { Panel } from '../components/panel'
import { statuses, statusLabels } from '../labels'
import type { FollowUp } from './form'

export function FollowUpPanel({ form }: { form: SiteForm<keyof FollowUp> }) {
  const { status, shown, note } = form.fields
  return (
    <Panel title="Follow up">
      <Form form={form}>
        <input type="hidden" id={shown.id} name={shown.name} defaultValue={shown.initialValue} />
        <fieldset id={status.id}>
          <legend className="mb-1.5 font-medium">Status</legend>
          <FieldMessages field={status} />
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
        <TextAreaField field={note} label="Note" rows={3} optional />
        <SubmitButton busyText="Saving...">Save</SubmitButton>
      </Form>
    </Panel>
  )
}
