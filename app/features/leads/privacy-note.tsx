import { TextLink } from '~/ui/elements/links'

export function PrivacyNote() {
  return (
    <p className="text-small text-muted">
      We use these details to answer your request, as our{' '}
      <TextLink href="/privacy">privacy policy</TextLink> describes.
    </p>
  )
}
