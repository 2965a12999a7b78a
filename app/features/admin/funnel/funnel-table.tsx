import { Table } from '~/ui/elements/table'
import { count, share } from './format'
import type { Counts } from './load-funnel.server'

const columns: Record<string, (row: Counts) => string> = {
  Received: (row) => count(row.received),
  Answered: (row) => count(row.answered),
  Won: (row) => count(row.won),
  Lost: (row) => count(row.lost),
  'Win rate': (row) => share(row.won, row.received),
  'Sent a scan': (row) => count(row.scanned),
  'Began checkout': (row) => count(row.checkouts),
  Paid: (row) => count(row.paid),
}

type Props = { caption: string; heading: string; rows: (Counts & { label: string })[] }

export function FunnelTable({ caption, heading, rows }: Props) {
  return (
    <div className="min-w-0 text-small tabular-nums sm:whitespace-nowrap">
      <h2 className="mt-2 mb-3 text-body font-semibold">{caption}</h2>
      <Table caption={caption}>
        <thead>
          <tr>
            <th scope="col" className="sticky left-0 w-1/6">
              {heading}
            </th>
            {Object.keys(columns).map((name) => (
              <th key={name} scope="col" className="text-right">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th
                scope="row"
                className="sticky left-0 bg-surface wrap-anywhere whitespace-pre-line sm:py-2"
              >
                {row.label}
              </th>
              {Object.entries(columns).map(([name, read]) => (
                <td key={name} className="max-sm:basis-2/5 sm:py-2 sm:text-right">
                  {read(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  )
}
