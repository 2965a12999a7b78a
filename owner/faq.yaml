# The questions on the home page. An answer is the indented text under its >.

- question: How quickly do you apply security updates?
  answer: >
    Within 24 hours at the Professional service level and within 12 hours at the Enterprise
    level. Each update is tested in staging first, with a backup to return to.

- question: What happens if our site is hacked or goes down?
  answer: >
    Restoration starts within 1 hour at the Enterprise level and within 4 business hours at the
    Professional level. We then find how it happened, close that route and give you a written
    account.

- question: Is there a limit on support requests?
  answer: >
    No. Support requests are unlimited, and Enterprise customers also have a 24/7 emergency
    line. Development work uses the hours in your plan.

- question: Will this make us compliant with HIPAA, SOX, GDPR or WCAG?
  answer: >
    No vendor can do that alone, because compliance also covers your people and processes. We
    run the technical controls on your site and give you the records that your auditors ask for.

- question: Do we have to change hosts or rebuild the site?
  answer: >
    No. We work with the host, theme and plugins that you have. If one of them is a risk, we
    show you the evidence and you decide.

- question: What does the free audit collect?
  answer: >
    Technical signals only: versions, settings, file checks and accessibility results. It
    collects no content or secrets, though a file’s path can hold a name. You can read the exact
    data before anything is sent.
