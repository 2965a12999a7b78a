import { plans, type PlanId } from '~/content/catalog'
import { infoNotice, successNotice } from '~/platform/http/notice'

export const startOver = infoNotice(
  'Please start again',
  'This browser has no order in progress. An unfinished one is kept for 24 hours, in a cookie. If you have already confirmed yours, it has reached us.',
)

export const orderChanged = infoNotice(
  'Your order has changed',
  'It is no longer the one that you were reviewing, perhaps because of another tab. We have not placed it. Please check it and confirm again.',
)

export const countAdjusted = (count: number, plan: PlanId) =>
  infoNotice(
    `We changed the number of websites to ${count}`,
    count === 1
      ? 'A plan covers at least 1 website.'
      : `The ${plans[plan].title} plan includes up to ${count} websites.`,
  )

const howToPay = (isMailed: boolean) =>
  `you can pay by card or by invoice from your account${isMailed ? ', as our email explains.' : '. If you have none yet, create one with the email address on the order.'}`

/** `whyNoPayment` is set for someone who will not be paying for it. */
export const planRequested = (plan: PlanId, whyNoPayment: string | null, isMailed: boolean) =>
  successNotice(
    'Subscription complete!',
    `You're all set with the ${plans[plan].title} plan. We'll be in touch shortly! Nothing has been charged${whyNoPayment ? `. ${whyNoPayment}` : `: ${howToPay(isMailed)}`}`,
    [
      {
        label: whyNoPayment ? 'See the order in your account' : 'Pay from your account',
        href: '/account',
      },
    ],
  )

export const changeRequested = (plan: PlanId) =>
  successNotice(
    'Change of plan requested',
    `You have asked to change to the ${plans[plan].title} plan. We will contact you within 24-48 hours to agree it. Until then your subscription and its price stay as they are.`,
    [{ label: 'See the request in your account', href: '/account' }],
  )
