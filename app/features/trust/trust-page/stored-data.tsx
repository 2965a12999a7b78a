import { TextLink } from '~/ui/elements/links'
import { Table } from '~/ui/elements/table'
import { Section } from '~/ui/sections/section'
import { asSentence, type BackupPolicy } from '../practices/practices'
import { backupRecord, ERASURE, records, workingRecords } from '../practices/records'

export function StoredData({ backups }: { backups: BackupPolicy }) {
  return (
    <Section
      id="data"
      banded
      eyebrow="Your data"
      title="What we store, and for how long"
      lede={
        <>
          This is a summary of the <TextLink href="/privacy">privacy policy</TextLink>, which also
          says how to get a copy or have it erased. {ERASURE}
        </>
      }
    >
      <Table
        caption="What we store about a customer, and for how long"
        columns={['Record', 'What it holds', 'How long we keep it']}
      >
        <tbody>
          {[...Object.values(records), backupRecord(backups)].map(({ title, holds, kept }) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              <td className="text-muted">{asSentence(holds)}</td>
              <td>{asSentence(kept)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <h3 className="mt-12 text-subheading">Kept so that the site works</h3>
      <dl className="mt-6 grid gap-x-10 gap-y-8 sm:grid-cols-2 lg:grid-cols-3">
        {workingRecords.map(({ title, kept }) => (
          <div key={title} className="break-inside-avoid border-l border-line pl-4">
            <dt className="font-semibold">{title}</dt>
            <dd className="mt-1 text-muted">{asSentence(kept)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
