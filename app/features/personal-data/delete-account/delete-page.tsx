import { Email } from '~/features/accounts/card-form'
import { AccountHint, PasswordField } from '~/features/accounts/passwords/password-field'
import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { plural } from '~/platform/text'
import { Callout } from '~/ui/elements/callout'
import { ActionLink, TextLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { CheckboxField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import type { Deletion } from './delete.server'
import { deleteAccountForm } from './forms'

export function DeleteAccountPage(deletion: Deletion) {
  const { email, requests, organization, paidUntil, openCheckout, blocker } = deletion
  const form = useSiteForm(deleteAccountForm)
  return (
    <FormPage
      form={form}
      trail={[ACCOUNT_CRUMB, 'Delete your account']}
      title="Delete your account"
      width="narrow"
    >
      {blocker ? (
        !form.problem && <Callout title="It cannot be deleted yet">{blocker}</Callout>
      ) : (
        <Form form={form} className="card lifted">
          <p className="text-muted">
            This deletes <Email>{email}</Email>
            {requests > 0 && ` and its ${plural(requests, 'request')}`}
            {'. '}
            {organization && (
              <>
                <Email>{organization.name}</Email>
                {organization.isClosing
                  ? ' goes with you, and so do its sites and reports. '
                  : ' keeps its sites, reports and billing details. '}
              </>
            )}
            Requests that you sent for other people stay theirs. If other people’s text names you,
            contact us to have it edited. Polar keeps its own record of any payments. You may want
            to <TextLink href="/account/download">download your data</TextLink> first.
          </p>
          {paidUntil && (
            <Callout>
              Your canceled subscription runs until {paidUntil}. You give up the rest of that
              period.
            </Callout>
          )}
          {openCheckout && <Callout>{openCheckout}</Callout>}
          <AccountHint email={email} />
          <PasswordField field={form.fields.password} label="Current password" />
          <CheckboxField
            field={form.fields.understood}
            label="I understand that this cannot be undone"
          />
          <SubmitButton className="btn btn-danger">Delete My Account</SubmitButton>
        </Form>
      )}
      <p>
        <ActionLink href="/account">Back to your account</ActionLink>
      </p>
    </FormPage>
  )
}
