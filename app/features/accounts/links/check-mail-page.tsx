import { MailCheck } from 'lucide-react'
import { FormPage } from '~/ui/layout/form-page'
import { Email } from '../card-form'
import { mailRequestPaths, signInLink, withReturn, type MailType } from '../paths'
import { useReturnTo } from '../use-return-to'
import { wording } from './wording'

export function CheckMailPage({ mailType, email }: { mailType: MailType; email: string | null }) {
  const returnTo = useReturnTo()
  const { sent, lasts } = wording[mailType]
  return (
    <FormPage
      trail={[signInLink(returnTo), 'Check your email']}
      title="Check your email"
      width="narrow"
      isStep
    >
      <div className="card lifted grid gap-4">
        <p className="flex items-center gap-4 text-lede">
          <span className="icon-tile">
            <MailCheck />
          </span>
          <Email>{email ?? 'Look in your inbox'}</Email>
        </p>
        <p className="text-muted">
          {sent} Its link works once and lasts {lasts}.
          {returnTo && ' Open it in this browser to carry on where you left off.'}
        </p>
      </div>
      <div>
        <p className="text-muted">
          Nothing after a minute? Look in your spam folder, or ask again.
        </p>
        <a href={withReturn(mailRequestPaths[mailType], returnTo)} className="link-action">
          Send the email again
        </a>
      </div>
    </FormPage>
  )
}
