import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { Form, SubmitButton } from '~/ui/form/form'
import { EmailField, TextField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { inviteForm, renameForm } from './forms'
import type { Team } from './load-team.server'
import { INVITATION_DAYS } from './paths'
import { People } from './people'

export function TeamPage(team: Team) {
  const invite = useSiteForm(inviteForm)
  const rename = useSiteForm(renameForm, { name: team.name })
  const controls = (
    <div className="grid min-w-0 grid-cols-1 gap-6">
      <section className="card lifted">
        <h2 className="mb-4 text-subheading">Invite a colleague</h2>
        <Form form={invite}>
          <EmailField
            field={invite.fields.email}
            label="Their email"
            hint={`They join as a member. The link lasts ${INVITATION_DAYS} days.`}
            autoComplete="off"
          />
          <SubmitButton busyText="Sending...">Send Invitation</SubmitButton>
        </Form>
      </section>
      <Form form={rename} className="card bg-transparent">
        <TextField
          field={rename.fields.name}
          label="Organization name"
          hint="Shown on invitations and quotes"
          autoComplete="organization"
        />
        <SubmitButton className="btn btn-secondary" busyText="Saving...">
          Save Name
        </SubmitButton>
      </Form>
    </div>
  )
  return (
    <FormPage
      form={[invite, rename]}
      trail={[ACCOUNT_CRUMB, 'Team']}
      title="Your team"
      lede="Members see your organization’s sites and reports. Owners also handle its billing and its team."
      width={team.mayManage ? 'wide' : 'medium'}
      aside={team.mayManage && controls}
    >
      <People team={team} />
    </FormPage>
  )
}
