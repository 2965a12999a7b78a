import { signedCookie } from '~/platform/http/cookies.server'
import { sha256 } from '~/platform/security/crypto.server'
import { DAY } from '~/platform/time'
import { draftSchema, type Order } from './draft'

export const draftCookie = signedCookie('wizard', draftSchema, DAY)

/** Changes with anything on the review, the price included. */
export const reviewId = (order: Order) => sha256(JSON.stringify(order))
