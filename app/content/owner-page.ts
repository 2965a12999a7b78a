/** A Markdown file in `owner/pages`: the terms, and any others that the owner adds. */
export type OwnerPage = {
  path: string
  title: string
  description: string
  updated: string | null
  contents: { id: string; title: string }[]
  html: string
}
