import compiled from '../generated/firm'

/** From `owner/firm.yaml`. Null where the owner has not said. */
export type Firm = {
  /** A default, as `founder` is: read these two from the settings. */
  name: string
  founder: string | null
  legalName: string | null
  address: string | null
  registration: string | null
  jurisdiction: string | null
  hosting: string | null
  optInStartsTicked: boolean
}

export const firm: Firm = compiled

/** Those that are given, in the order of a letterhead. */
export const legalDetails = [firm.legalName, firm.address, firm.registration].filter(
  (detail) => detail !== null,
)
