import { enterprise, formatPrice, plans, type PlanId } from '~/content/catalog'
import { sentenceCase } from '~/platform/text'

const planProducts = Object.fromEntries(
  Object.values(plans).map(({ id, title }) => [id, { title: `${title} plan`, plan: id }]),
) as Record<PlanId, { title: string; plan: PlanId }>

/** What is sold. The two enterprise products borrow a plan's name as metadata. */
export const products = {
  ...planProducts,
  enterprise: { title: enterprise.care.title, plan: 'guardian' },
  enterprise_accessibility: {
    title: `${enterprise.care.title} with ${enterprise.accessibility.title}`,
    plan: 'sentinel',
  },
} as const

export type Product = keyof typeof products

export const productNames = Object.keys(products) as Product[]

export const isProduct = (name: string): name is Product => Object.hasOwn(products, name)

export const productTitle = (name: string) =>
  isProduct(name) ? products[name].title : sentenceCase(name)

export const saleTitle = ({ product, amountCents }: { product: string; amountCents: number }) =>
  `${productTitle(product)}, ${formatPrice(amountCents)} a month`

export const isEnterprise = (name: string) => name.startsWith('enterprise')

export { productSetting } from '~/platform/settings/product-setting'
