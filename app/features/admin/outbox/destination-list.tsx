import { PostButton } from '~/ui/form/post-button'
import { Panel } from '../components/panel'
import type { Outbox } from './load-outbox.server'

type Props = Outbox['destinations'] & { action: string }

/** The webhook's URL is a secret, so the page never has it. */
export function Destinations({ emails, hasWebhook, action }: Props) {
  const destinations = [
    ...emails.map((email) => ({ name: email, value: email })),
    ...(hasWebhook ? [{ name: 'The webhook', value: 'webhook' }] : []),
  ]
  if (destinations.length === 0) return null
  return (
    <Panel title="Where notifications go">
      <ul className="rows wrap-anywhere">
        {destinations.map(({ name, value }) => (
          <li key={value} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
            <span className="min-w-0 grow basis-72">{name}</span>
            <PostButton action={action} name="test" value={value}>
              Send a Test<span className="sr-only">: {name}</span>
            </PostButton>
          </li>
        ))}
      </ul>
    </Panel>
  )
}
