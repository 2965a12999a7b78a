import { ActionLink, TextLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { TextAreaField, TextField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { AdminPage } from '../components/admin-page'
import { Panel } from '../components/panel'
import { mentionForm } from './forms'
import type { Mention } from './mentions.server'

export function MentionPage(mention: Mention & { back: string }) {
  const { label, multiline, text, shown, owner, back } = mention
  const form = useSiteForm(mentionForm, { text, shown })
  const field = { field: form.fields.text, label: 'Text' }
  return (
    <AdminPage
      section="Privacy"
      title="Edit a mention"
      lede="This is someone else’s text. Take out only what identifies the person who asked. The old wording is not kept."
      form={form}
    >
      <div className="max-w-2xl">
        <Panel title={label}>
          {owner && (
            <p className="mb-4 wrap-anywhere text-muted">
              It belongs to <TextLink href={owner.href}>{owner.name}</TextLink>.
            </p>
          )}
          <Form form={form}>
            <input type="hidden" name="shown" defaultValue={form.fields.shown.initialValue} />
            {multiline ? <TextAreaField {...field} rows={12} /> : <TextField {...field} />}
            <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
              <SubmitButton>Save the Text</SubmitButton>
              <ActionLink href={back}>Leave it as it is</ActionLink>
            </div>
          </Form>
        </Panel>
      </div>
    </AdminPage>
  )
}
