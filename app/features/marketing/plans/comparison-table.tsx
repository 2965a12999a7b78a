import { Check, Minus } from 'lucide-react'
import { planList, plans } from '~/content/catalog'
import { formatPrice, type PlanTerms } from '~/content/plan'
import { plural, sentenceCase } from '~/platform/text'
import { Table } from '~/ui/elements/table'

type Row = [feature: string, values: (string | boolean)[]]

/** One value for each plan on sale, lowest first. True and false read as included or not. */
export function comparePlans(all: PlanTerms<string>[]): Row[] {
  const plans = all.filter(({ isOnSale }) => isOnSale)
  // A plan that does not mention a feature has it as the plan below does, on sale or not.
  const included = plans.map(
    (plan) => new Map(all.slice(0, all.indexOf(plan) + 1).flatMap(({ rows }) => rows)),
  )
  const features = [...(included.at(-1)?.keys() ?? [])]
  return [
    ['Price a month', plans.map(({ cents }) => formatPrice(cents))],
    ['Websites', plans.map(({ maxSites }) => (maxSites === 1 ? '1' : `Up to ${maxSites}`))],
    ['Security scans', plans.map(({ scans }) => sentenceCase(scans))],
    ['Response time', plans.map(({ responseHours }) => plural(responseHours, 'hour'))],
    ...features.map((feature): Row => [feature, included.map((has) => has.get(feature) ?? false)]),
  ]
}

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
      columns={['Feature', ...planList.map(({ title }) => ({ label: title, className: 'w-1/5' }))]}
      narrow={planList.length > 3 ? undefined : 'columns'}
      className="max-sm:text-small"
    >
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
