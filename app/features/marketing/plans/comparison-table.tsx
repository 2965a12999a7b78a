import { Check, Minus } from 'lucide-react'
import { planList, plans } from '~/content/catalog'
import { comparePlans } from '~/content/plan-comparison'
import { Table } from '~/ui/elements/table'

function Value({ value }: { value: string | boolean }) {
  if (typeof value === 'string') return value
  return (
    <>
      {value ? <Check className="text-accent" /> : <Minus className="text-edge" />}
      <span className="sr-only">{value ? 'Included' : 'Not included'}</span>
    </>
  )
}

export function ComparisonTable() {
  return (
    <Table
      caption="The plans, feature by feature"
      narrow={planList.length > 3 ? undefined : 'columns'}
      className="max-sm:text-small"
    >
      <thead>
        <tr>
          <th scope="col">Feature</th>
          {planList.map(({ id, title }) => (
            <th key={id} scope="col" className="w-1/5">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {comparePlans(Object.values(plans)).map(([feature, values]) => (
          <tr key={feature}>
            <th scope="row" className="font-medium text-muted">
              {feature}
            </th>
            {values.map((value, index) => (
              <td key={index}>
                <Value value={value} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  )
}
