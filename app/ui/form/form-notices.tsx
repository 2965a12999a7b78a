import { FlashNotice } from '../elements/notice-box'
import { ErrorSummary } from './error-summary'
import type { SiteForm } from './use-site-form'

/** One message above the heading: a form's problem if it has one, else the page's notice. */
export function FormNotices({ forms }: { forms: SiteForm | SiteForm[] | undefined }) {
  const failed = [forms].flat().find((form) => form?.problem)
  return failed?.problem ? (
    <ErrorSummary key={failed.id} problem={failed.problem} />
  ) : (
    <FlashNotice />
  )
}
