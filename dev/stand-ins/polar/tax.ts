import type { models } from '@polar-sh/sdk/2027-01'
import type { Order, TaxTerms } from './records'

// Polar adds tax on top in these countries, so the price is never less. Here their rate is zero.
const UNTAXED: TaxTerms['country'][] = ['US', 'CA', 'IN']

const RATE = 0.2

/** What a checkout keeps of a price's option. Null leaves it to the buyer's country. */
export const taxBehaviorOf = (option?: models.TaxBehaviorOption | null) =>
  option === 'exclusive' || option === 'inclusive' ? option : null

/** What the seller gets of a price, and what the buyer pays. */
export function taxed(
  amount: number,
  { country = 'US', tax_behavior }: Partial<TaxTerms>,
): Pick<Order, 'net_amount' | 'total_amount'> {
  const factor = UNTAXED.includes(country) ? 1 : 1 + RATE
  return tax_behavior === 'exclusive'
    ? { net_amount: amount, total_amount: Math.round(amount * factor) }
    : { net_amount: Math.round(amount / factor), total_amount: amount }
}
