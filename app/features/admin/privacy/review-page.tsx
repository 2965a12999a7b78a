import { Download } from 'lucide-react'
import { plural } from '~/platform/text'
import { SecondaryLink, TextLink } from '~/ui/elements/links'
import { FactList, type Fact } from '~/ui/elements/lists'
import { Form, SubmitButton } from '~/ui/form/form'
import { CheckboxField, EmailField } from '~/ui/form/inputs'
import { PostButton } from '~/ui/form/post-button'
import { useSiteForm } from '~/ui/form/use-site-form'
import { AdminPage } from '../components/admin-page'
import { Panel, Warning } from '../components/panel'
import { customerPath, PRIVACY_PATH, privacyPath } from '../paths'
import { eraseForm } from './forms'
import { MentionsPanel } from './mentions-panel'
import type { PersonalDataReview } from './review.server'

type Holding = keyof PersonalDataReview['counts']

const holdingLabels: Record<Holding, string> = {
  leads: 'Leads, with their notes',
  sites: 'Sites, with their reports',
  mail: 'Mail records',
  contacts: 'Contact details on others’ leads',
  sentForOthers: 'Their link to leads sent for others',
  actions: 'Their address in leads’ histories',
  invitations: 'Invitations',
  emailChanges: 'Unconfirmed changes of address',
}

const holdingNames = Object.keys(holdingLabels) as Holding[]

function ChangesPanel({ email, isOptedIn, mailStopped, counts }: PersonalDataReview) {
  const action = privacyPath(email, 'change')
  return (
    <Panel title="Mail and links">
      <div className="grid grid-cols-1 gap-3 text-muted">
        <p>{isOptedIn ? 'They have' : 'They have not'} opted in to advice by email.</p>
        {isOptedIn && (
          <PostButton action={action} name="change" value="opt-out">
            Record an Opt-Out
          </PostButton>
        )}
        {counts.leads + counts.contacts > 0 && (
          <>
            <p>
              If a report link, a download link or a pairing code has gone astray, end them all.
            </p>
            <PostButton action={action} name="change" value="end-links">
              End Their Audit Links
            </PostButton>
          </>
        )}
        {mailStopped && (
          <>
            <p>All mail is stopped. {mailStopped} Reactivate the address in Postmark too.</p>
            <PostButton action={action} name="change" value="allow">
              Allow Mail Again
            </PostButton>
          </>
        )}
      </div>
    </Panel>
  )
}

function EarlierHolder({
  email,
  until,
  isSubject,
}: NonNullable<PersonalDataReview['earlierHolder']>) {
  const link = <TextLink href={privacyPath(email)}>{email}</TextLink>
  return (
    <Warning>
      {isSubject ? (
        <>
          Until {until} this account had this address. It is now {link}, and this page covers it
          under both. The old address may be someone else’s by now, so confirm the request from the
          new one.
        </>
      ) : (
        <>
          Until {until} this address was another account’s, now {link}. What it held then is that
          account’s, and is left out here.
        </>
      )}
    </Warning>
  )
}

function StaysPanel({ stays }: PersonalDataReview) {
  return (
    <Panel title="What stays, and whose it is">
      <ul className="rows wrap-anywhere">
        {stays.map(({ what, whose }, index) => (
          <li key={index}>
            <p className="font-medium">{what}</p>
            <p className="text-small text-muted">{whose}</p>
          </li>
        ))}
        <li className="text-small text-muted">
          Backups keep their copy until they expire, and a restore erases it again. Postmark and
          Polar keep records of their own.
        </li>
      </ul>
    </Panel>
  )
}

export function ReviewPage(review: PersonalDataReview) {
  const { email, account, earlierEmails, earlierHolder, closing, counts, blocker, organizationId } =
    review
  const { mentions } = review
  const form = useSiteForm(eraseForm)
  const goes: Fact[] = [
    ['Account', account ?? 'None'],
    ['Earlier addresses', earlierEmails.join('\n')],
    ['Organization', closing],
    ...holdingNames.map((name): Fact => [
      holdingLabels[name],
      counts[name] && String(counts[name]),
    ]),
  ]
  const isUnknown = !account && !Object.values(counts).some(Boolean)
  return (
    <AdminPage section="Privacy" title={email} form={form}>
      {earlierHolder && <EarlierHolder {...earlierHolder} />}
      {isUnknown && (
        <Warning>We hold no account, lead or mail under this address. Check its spelling.</Warning>
      )}
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <Panel title="What we hold, and an erasure removes">
          <FactList facts={goes} />
          <SecondaryLink href={privacyPath(email, 'export')} className="btn-small mt-4">
            <Download />
            Download It All as JSON
          </SecondaryLink>
        </Panel>
        <StaysPanel {...review} />
      </div>
      <MentionsPanel {...mentions}>
        {mentions.total > 0
          ? 'These stay as they are, because they are someone else’s words and may mean a namesake. Edit each one that means this person. You can also '
          : 'No note, message or billing detail of anyone else has their name, address or phone number. You can also '}
        <TextLink href={PRIVACY_PATH}>search for other words</TextLink>, such as a surname alone.
      </MentionsPanel>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <ChangesPanel {...review} />
        <Panel title="Erase">
          {blocker && organizationId ? (
            <Warning>
              {blocker} <TextLink href={customerPath(organizationId)}>Open the customer</TextLink>.
            </Warning>
          ) : (
            <Form form={form}>
              <p className="text-muted">This removes what we hold. It cannot be undone.</p>
              {mentions.total > 0 && (
                <Warning>
                  {plural(mentions.total, 'text')} above may mention them. Erasing leaves those as
                  they are, and this page will no longer know their name, so edit first.
                </Warning>
              )}
              {review.isStaff && (
                <>
                  <Warning>
                    This is a staff account. Erasing it ends their access to the back office.
                  </Warning>
                  <CheckboxField
                    field={form.fields.colleague}
                    label="I mean to erase a colleague"
                  />
                </>
              )}
              <EmailField
                field={form.fields.confirmation}
                label="Type the address to confirm"
                autoComplete="off"
              />
              <SubmitButton className="btn btn-danger" busyText="Erasing...">
                Erase Everything
              </SubmitButton>
            </Form>
          )}
        </Panel>
      </div>
    </AdminPage>
  )
}
