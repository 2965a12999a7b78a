import { json } from '@remix-run/node'
import { readFormData } from '../http/body.server'
import { errorNotice } from '../http/notice'
import { parseForm, type FormDefinition } from './definition'
import type { KeptForm } from './kept-form'

const signedOutNotice = (href: string, verb: KeptForm['verb']) =>
  errorNotice(
    `Not ${verb === 'save' ? 'saved' : 'sent'}: you are signed out`,
    `What you typed is still here. Sign in, then come back to this tab and ${verb} again.`,
    [{ label: 'Sign in (opens a new tab)', href, inNewTab: true }],
  )

/**
 * Awaits a guard such as `requireStaff`. Where that would redirect to sign-in, this sends the post
 * back instead: it is too long for a cookie, and nothing from a stranger should be stored. The
 * answer is thrown, so that the page's loader does not run.
 */
export async function keepFormIfSignedOut<User>(
  request: Request,
  guard: Promise<User>,
  form: FormDefinition,
  verb: KeptForm['verb'] = 'save',
) {
  try {
    return await guard
  } catch (refusal) {
    const signIn = refusal instanceof Response && refusal.headers.get('Location')
    if (!signIn) throw refusal
    const submission = parseForm(form.schema, await readFormData(request))
    const result = submission.reply({ hideFields: form.secrets })
    const notice = signedOutNotice(signIn, verb)
    throw json<KeptForm>(
      { formId: form.id, result, notice, labels: form.kept ?? {}, verb },
      { status: 401 },
    )
  }
}
