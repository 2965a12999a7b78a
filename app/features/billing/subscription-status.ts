/** Polar's statuses in which a subscription charges nothing more and never starts again. */
export const ENDED_STATUSES = ['canceled', 'unpaid', 'incomplete_expired']

export const isRunning = ({ status }: { status: string }) => !ENDED_STATUSES.includes(status)

/** `isRunning` as a Prisma filter. */
export const whereRunning = { status: { notIn: ENDED_STATUSES } }

/** A checkout's statuses in which it can still be paid. */
const UNSETTLED_STATUSES = ['open', 'confirmed']

export const isUnsettled = ({ status }: { status: string }) => UNSETTLED_STATUSES.includes(status)

export const whereUnsettled = { status: { in: UNSETTLED_STATUSES } }
