import { Download } from 'lucide-react'
import { SecondaryLink } from '~/ui/elements/links'
import { SubmitButton } from '~/ui/form/form'
import { PostForm } from '~/ui/form/post-form'
import { FormPage } from '~/ui/layout/form-page'
import { useSite } from '~/ui/shell/site'
import { ACCOUNT_CRUMB } from '../paths'

export function CodesPage({ codes }: { codes: string[] }) {
  const file = encodeURIComponent(`${useSite().name} recovery codes\n\n${codes.join('\n')}\n`)
  return (
    <FormPage
      trail={[ACCOUNT_CRUMB, 'Recovery codes']}
      title="Save your recovery codes"
      lede="Each one signs you in once if you lose your app. We cannot show them again after you continue, or after an hour."
      width="narrow"
    >
      <div className="card lifted grid gap-6">
        <ul className="grid gap-x-6 gap-y-2 font-mono sm:grid-cols-2" translate="no">
          {codes.map((code) => (
            <li key={code}>
              <code>{code}</code>
            </li>
          ))}
        </ul>
        <PostForm className="grid gap-3 border-t border-line pt-6 print:hidden">
          <SecondaryLink
            href={`data:text/plain;charset=utf-8,${file}`}
            download="recovery-codes.txt"
          >
            <Download />
            Download the Codes
          </SecondaryLink>
          <SubmitButton>I Have Saved Them</SubmitButton>
        </PostForm>
      </div>
    </FormPage>
  )
}
