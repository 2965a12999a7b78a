import { formatPrice } from '~/content/catalog'
import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { legalDetails } from '~/platform/firm'
import { PrimaryLink, SecondaryLink } from '~/ui/elements/links'
import { FactList } from '~/ui/elements/lists'
import { Table } from '~/ui/elements/table'
import { FormPage } from '~/ui/layout/form-page'
import { useSite } from '~/ui/shell/site'
import { totalOf, type Line } from '../checkout/price-summary'
import { ObstacleNote } from '../orders/obstacle-note'
import { invoicePath } from '../paths'
import type { Quote } from './quote.server'

function PriceRow({ title, cents }: Line) {
  return (
    <tr>
      <th scope="row">{title}</th>
      {[cents, 12 * cents].map((amount) => (
        <td key={amount} className="text-right tabular-nums">
          {formatPrice(amount)}
        </td>
      ))}
    </tr>
  )
}

export function QuotePage(quote: Quote) {
  const { name, url, contactEmail } = useSite()
  const { lines, obstacle } = quote
  return (
    <FormPage trail={[ACCOUNT_CRUMB, 'Quote']} title={`Quote ${quote.number}`} width="medium">
      <div className="card lifted grid grid-cols-1 gap-6 print:border-0 print:p-0 print:shadow-none">
        <FactList
          facts={[
            ['Date', quote.date],
            ['From', [name, ...legalDetails, contactEmail, url].filter(Boolean).join('\n')],
            ['For', `${quote.customer}\n${quote.email}`],
            ['Covers', quote.covers],
            ['Order placed', quote.placed],
          ]}
        />
        <Table
          caption="Prices in US dollars, before tax"
          columns={[
            'Service',
            { label: 'Monthly', className: 'text-right' },
            { label: 'Yearly', className: 'text-right' },
          ]}
          narrow="columns"
        >
          <tbody className="[&_th]:font-normal">
            {lines.map((line) => (
              <PriceRow key={line.title} {...line} />
            ))}
          </tbody>
          <tfoot className="font-semibold">
            <PriceRow title="Total" cents={totalOf(lines)} />
          </tfoot>
        </Table>
        <p className="text-small wrap-anywhere text-muted">
          These are our prices on the date above, in US dollars. Any tax is added.{' '}
          {quote.offerEnds && `The add-on has this price if you buy before ${quote.offerEnds}. `}
          The yearly figure is for your budget, and is no commitment. This quote is not an invoice.
          The terms at {url}/terms apply.
        </p>
      </div>
      <div className="grid grid-cols-1 gap-4 print:hidden">
        {obstacle ? (
          <ObstacleNote obstacle={obstacle} />
        ) : (
          <p className="flex flex-col gap-3 sm:flex-row">
            <PrimaryLink href={invoicePath(quote.leadId)}>Ask for an Invoice</PrimaryLink>
            <SecondaryLink href={quote.path}>Pay by Card</SecondaryLink>
          </p>
        )}
        <p className="text-muted">
          To print this quote or save it as a PDF, use your browser’s Print command.
        </p>
      </div>
    </FormPage>
  )
}
