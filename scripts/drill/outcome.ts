/** What one part of the drill measured, and each way in which the site failed it. */
export type Outcome = { metrics: Record<string, number>; failures: string[] }
