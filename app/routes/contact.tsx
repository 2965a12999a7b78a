import { json, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node'
import { contactForm } from '~/features/leads/contact/contact-form'
import { ContactPage } from '~/features/leads/contact/contact-page'
import { loadCustomerForm } from '~/features/leads/contact/customer.server'
import { sendMessage } from '~/features/leads/contact/send-message.server'
import { messageSentNotice } from '~/features/leads/notices'
import { rememberSender } from '~/features/leads/receipt.server'
import { handleForm } from '~/platform/forms/handle-form.server'
import { redirectWithNotice } from '~/platform/http/redirect.server'
import { pageMeta } from '~/ui/head/page-meta'
import { hydrated } from '~/ui/shell/hydration'
import { withLoaderData } from '~/ui/shell/with-loader-data'

export const handle = hydrated

export const meta = pageMeta({
  title: 'Contact Us',
  description:
    'Ask us about managed WordPress security, accessibility or a procurement requirement. A person replies within 24-48 hours.',
})

export async function loader({ request }: LoaderFunctionArgs) {
  return json({ customer: await loadCustomerForm(request) })
}

export function action({ request }: ActionFunctionArgs) {
  return handleForm(request, contactForm, async (answers, sender) => {
    const notice = messageSentNotice(await sendMessage(request, answers, sender))
    return redirectWithNotice('/contact', notice, await rememberSender(answers))
  })
}

export default withLoaderData<typeof loader>(ContactPage)
