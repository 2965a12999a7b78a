import { Download } from 'lucide-react'
import { EmailField } from '~/ui/form/fields'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { AdminPage } from '../components/admin-page'
import { Facts, Panel, Warning, type Fact } from '../components/panel'
import { PostButton } from '../components/post-button'
import { privacyPath } from '../paths'
import { eraseForm } from './forms'
import type { PersonalDataReview } from './review.server'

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
        {counts.Leads > 0 && (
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

export function ReviewPage(review: PersonalDataReview) {
  const { email, account, counts, isBilled } = review
  const form = useSiteForm(eraseForm)
  const held = Object.entries(counts).map(([label, count]): Fact => [label, String(count)])
  return (
    <AdminPage section="Privacy" title={email} form={form}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <Panel title="What we hold">
            <Facts facts={[['Account', account], ...held]} />
            <a href={privacyPath(email, 'export')} className="btn btn-secondary btn-small mt-4">
              <Download />
              Download It All as JSON
            </a>
          </Panel>
          <ChangesPanel {...review} />
        </div>
        <Panel title="Erase">
          <Form form={form}>
            <p className="text-muted">
              This deletes everything listed, and takes the address out of other leads’ notes and
              messages. It cannot be undone. Backups keep their copy until they expire, and Postmark
              and Polar keep records of their own.
            </p>
            {isBilled && (
              <Warning>
                A subscription is still running. Erasing does not cancel it: cancel it in Polar
                first, or they will go on being charged.
              </Warning>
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
        </Panel>
      </div>
    </AdminPage>
  )
}
