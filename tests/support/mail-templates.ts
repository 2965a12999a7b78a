/**
 * Each place in `app` that writes a mail, as a pattern for its "kind: subject". The accessibility
 * audit fails until it has checked a mail from each, and a unit test until each is listed.
 */
export const MAIL_TEMPLATES: Record<string, RegExp[]> = {
  'features/accounts/mail.server.ts': [
    /^new-email-confirmation:/,
    /^account-exists:/,
    /^email-change-asked:/,
    /^email-changed:/,
  ],
  'features/admin/outbox/outbox-actions.server.ts': [/^owner-test:/],
  'features/care/reports/mail-report.server.ts': [
    /^audit-report:/,
    /^audit-report-elsewhere:/,
    /^owner-audit-report:/,
  ],
  'features/billing/mail.server.ts': [
    /^invoice-requested:/,
    /^welcome:/,
    /^owner-subscription-/,
    /^subscription-reversed:/,
    /^owner-polar-/,
  ],
  'features/care/alerts/send-alert.server.ts': [/^care-.*: (?!News from)/, /^care-.*: News from/],
  'features/care/scans/pairing-code.server.ts': [/^pairing-renewal:/],
  'features/leads/audit-request/request-audit.server.ts': [/^audit-confirmation:/],
  'features/leads/free-trial/request-trial.server.ts': [/^trial-confirmation:/],
  'features/leads/next-steps/morning-mail.server.ts': [/^owner-next-steps:/],
  'features/leads/owner-notification.server.ts': [/^owner-audit-request:/],
  'features/care/summaries/send-summaries.server.ts': [/^monthly-summary:/],
  'features/team/mail.server.ts': [/^invitation:/, /^team-/],
  'features/orders/wizard/request-plan.server.ts': [
    /^plan-confirmation: Your request to change/,
    /^plan-confirmation: Your \w+ plan/,
  ],
  'platform/mail/digest.server.ts': [/^owner-digest:/],
}
