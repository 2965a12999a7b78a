import { SecondaryLink, TextLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { EmailField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { AdminPage } from '../components/admin-page'
import { SearchBox } from '../components/list-controls'
import { Panel } from '../components/panel'
import { callerExportPath, leadPath, PRIVACY_PATH } from '../paths'
import { lookUpForm } from './forms'
import { MentionsPanel } from './mentions-panel'
import type { WordSearch } from './mentions.server'

function CallersPanel({ callers }: NonNullable<WordSearch>) {
  return (
    <Panel title={`Callers with no email address (${callers.length})`}>
      <p className="text-muted">
        {callers.length > 0 ? 'To erase one, open their lead.' : 'None has this name or number.'}
      </p>
      {callers.length > 0 && (
        <ul id="callers" className="rows mt-4">
          {callers.map(({ id, name, details }) => (
            <li key={id} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
              <div className="min-w-0 wrap-anywhere">
                <TextLink href={leadPath(id)}>{name}</TextLink>
                <p className="text-small text-muted">{details}</p>
              </div>
              <SecondaryLink href={callerExportPath(id)} className="btn-small">
                Download It All as JSON<span className="sr-only">: {name}</span>
              </SecondaryLink>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  )
}

export function LookUpPage({ search }: { search: WordSearch }) {
  const form = useSiteForm(lookUpForm)
  return (
    <AdminPage
      section="Privacy"
      lede="When someone asks for a copy of their data, to be forgotten or to get no more advice, start here. Make sure first that the request came from that address."
      form={form}
    >
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <Panel title="Find an address">
          <Form form={form}>
            <EmailField field={form.fields.email} label="Email" autoComplete="off" />
            <SubmitButton>Show What We Hold</SubmitButton>
          </Form>
        </Panel>
        <Panel title="Find a caller or a mention">
          <form method="get" action={PRIVACY_PATH} role="search">
            <SearchBox label="Name, phone number or other words" q={search?.q} />
          </form>
          <p className="mt-4 text-small text-muted">
            This finds callers who gave no email address, and whole words in notes, messages and
            billing details, also after an erasure.
          </p>
        </Panel>
      </div>
      {search && (
        <>
          <CallersPanel {...search} />
          <MentionsPanel {...search.mentions}>
            {search.mentions.total > 0
              ? 'Edit those that mean the person who asked. Others may mean a namesake.'
              : 'No note, message or billing detail has these words.'}
          </MentionsPanel>
        </>
      )}
    </AdminPage>
  )
}
