import type { ActionFunctionArgs } from '@remix-run/node'
import { MAX_SCAN_BYTES } from '~/features/audit/scan/read-scan.server'
import { uploadForm } from '~/features/care/scans/upload-form'
import { UploadPage } from '~/features/care/scans/upload-page'
import { uploadScan } from '~/features/care/scans/upload-scan.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { FORM_BODY_LIMIT, readFormData } from '~/platform/http/body.server'
import { successNotice } from '~/platform/http/notice'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { privateMeta } from '~/ui/head/page-meta'

// Not hydrated: the browser's own post is the one that carries a file.

export const meta = privateMeta('Upload a Scan')

export async function action({ request }: ActionFunctionArgs) {
  const fields = await readFormData(request, MAX_SCAN_BYTES + FORM_BODY_LIMIT)
  return handleForm(request, uploadForm, async ({ code }, { ip }) => {
    const path = await uploadScan(fields.get('scan'), code, ip)
    // A team's report needs a sign-in, which whoever runs its site may not have.
    return path.startsWith('/account/')
      ? redirectWithNotice(path, successNotice('Scan received'))
      : seeOther(path)
  })
}

export default UploadPage
