export type MailBlock =
  | string
  | { button: string; url: string }
  | { text: string; link: string; url: string }
  | { steps: string[] }
  | { facts: [label: string, value: string | null][] }

/** A mail as its author writes it. Both the HTML and the text part are made from this. */
export type Message = {
  /** Names the message in the mail log, such as `audit-confirmation`. */
  kind: string
  /** Stored and shown to staff as it is, so it holds no token, and nothing typed but a site's host. */
  subject: string
  heading: string
  blocks: MailBlock[]
  replyTo?: string
  /** Someone is waiting for it in order to use their account, so it goes before all other mail. */
  isAccountMail?: boolean
  /** How long its link works, in milliseconds. After that the mail is dropped. */
  linkLifetime?: number
}
