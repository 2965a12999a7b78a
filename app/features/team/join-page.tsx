import { Email } from '~/features/accounts/card-form'
import { signInPath, signUpPath } from '~/features/accounts/paths'
import { plural } from '~/platform/text'
import { Callout } from '~/ui/elements/callout'
import { ActionLink, PrimaryLink, SecondaryLink, TextLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { PostForm } from '~/ui/form/post-form'
import { FormPage } from '~/ui/layout/form-page'
import type { Invitations } from './join.server'
import { INVITATION_DAYS, JOIN_PATH, TEAM_PATH } from './paths'

type Props = Invitations & { invitation: Invitations['invitations'][number] }

export const joinTitle = ({ invitations }: Invitations) =>
  invitations.length > 0 ? 'Join a team' : 'No invitation is open'

function NextStep({ invitation, signedInAs, isInOrganization, ownSites, hasPastBilling }: Props) {
  if (!signedInAs) {
    return (
      <p className="flex flex-col gap-3 sm:flex-row">
        <PrimaryLink href={signUpPath(JOIN_PATH)}>Create an Account to Join</PrimaryLink>
        <SecondaryLink href={signInPath(JOIN_PATH)}>Sign In to Join</SecondaryLink>
      </p>
    )
  }
  if (signedInAs !== invitation.email) {
    return (
      <>
        <Callout title="It is for another address">
          You are signed in as <Email>{signedInAs}</Email>. Sign out, then open the link again.
        </Callout>
        <PostButton action="/auth/sign-out">Sign Out</PostButton>
      </>
    )
  }
  const which = <span className="sr-only">: {invitation.organization}</span>
  return (
    <>
      {isInOrganization ? (
        <Callout title="You are in another organization">
          An account can be in only one. To accept, first{' '}
          <TextLink href={TEAM_PATH}>leave your team</TextLink>. If you are alone in it, end its
          subscription and withdraw its invitations instead.
        </Callout>
      ) : (
        ownSites > 0 && (
          <Callout title={`You bring ${plural(ownSites, 'site')} with you`}>
            The team will see your audit reports, which stay with the organization if you leave.
          </Callout>
        )
      )}
      {hasPastBilling && !isInOrganization && (
        <Callout title="Joining closes your own organization">
          Its monthly summaries and the record of its ended subscription come with you, and stay
          with the team if you leave. Only owners have Manage Billing, so save any invoices first.
        </Callout>
      )}
      <PostForm action={JOIN_PATH} className="flex flex-col gap-3 sm:flex-row">
        <input type="hidden" name="invitation" value={invitation.id} />
        {!isInOrganization && (
          <button
            type="submit"
            name="join"
            value={invitation.organizationId}
            className="btn btn-primary"
          >
            Accept Invitation{which}
          </button>
        )}
        <button type="submit" name="decline" value="1" className="btn btn-secondary">
          Decline{which}
        </button>
      </PostForm>
    </>
  )
}

export function JoinPage(page: Invitations) {
  const { invitations, signedInAs } = page
  const isEmpty = invitations.length === 0
  const whyEmpty = `An invitation works once, lasts ${INVITATION_DAYS} days and is for one email address${signedInAs ? `, and none is open for ${signedInAs}` : ''}. If you have not joined yet, ask your colleague for a new one.`
  return (
    <FormPage
      trail={['Invitation']}
      title={joinTitle(page)}
      lede={isEmpty && <span className="wrap-anywhere">{whyEmpty}</span>}
      width="narrow"
    >
      {invitations.map((invitation) => (
        <section key={invitation.id} className="card lifted grid grid-cols-1 gap-5">
          <h2 className="text-heading wrap-anywhere">{invitation.organization}</h2>
          <p className="text-muted">
            <Email>{invitation.invitedBy}</Email> invites you to see its sites and audit reports.
            The invitation is for <Email>{invitation.email}</Email>, until {invitation.expires}. Its
            members will see your email address, and the reports of any audit that you request.
          </p>
          <NextStep {...page} invitation={invitation} />
        </section>
      ))}
      {isEmpty && (
        <p>
          <PrimaryLink href="/account">Go to Your Account</PrimaryLink>
        </p>
      )}
    </FormPage>
  )
}

/** On the account page, for someone who signed up without following the link. */
export const InvitationNote = () => (
  <Callout title="You are invited to join a team">
    <ActionLink href={JOIN_PATH} className="underline">
      See the invitation
    </ActionLink>
  </Callout>
)
