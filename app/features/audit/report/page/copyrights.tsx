import type { Report } from '../report'

/** A vulnerability record may be shown only with these. */
export const Copyrights = ({ copyrights }: Pick<Report, 'copyrights'>) =>
  copyrights.map(({ notice, license, licenseUrl }) => (
    <p key={notice + license} className="text-small">
      <strong className="text-ink">{notice}</strong> {license}{' '}
      {licenseUrl && (
        <a href={licenseUrl} rel="noreferrer" className="link">
          {licenseUrl}
        </a>
      )}
    </p>
  ))
