# Everything that is sold. Prices are US dollars a month, before tax.

free_trial_days: 7

# From the lowest to the highest. Each plan includes the features of those above it here.
# Orders are stored under a plan's id, so never change or remove one: to stop selling a plan,
# give it `on_sale: false`. A new plan needs a Polar product, named in POLAR_PRODUCT_<ID>.
#
# A feature's `text` is on the plan's card. Its `row` is in the comparison table, with its
# `value` or else a tick. A feature of one line is both. `highlights` are for the order form.
plans:
  - id: guardian
    name: Guardian
    description: For critical sites
    price: $1,500
    websites: 3
    # Monthly, weekly or daily.
    scans: monthly
    response_hours: 24
    features:
      - text: Weekly updates
        row: Updates
        value: Weekly
      - text: Daily backups with 30-day retention
        row: Daily backups, kept for
        value: 30 days
      - text: '{{scans}} security scans'
      - text: Email support with {{response_hours}}-hour response
        row: Support
        value: Email
      - text: 1 development hour a month
        row: Development hours a month
        value: 1
      - row: 24/7 uptime monitoring
    highlights:
      - Weekly updates
      - Daily backups with 30-day retention
      - 24/7 uptime monitoring
      - 1 development hour a month

  - id: sentinel
    name: Sentinel
    description: For complex sites
    price: $2,500
    websites: 5
    scans: weekly
    response_hours: 12
    popular: true
    features:
      - text: Bi-weekly updates
        row: Updates
        value: Bi-weekly
      - text: Backups with 90-day retention
        row: Daily backups, kept for
        value: 90 days
      - text: '{{scans}} security scans'
      - CDN and SSL management
      - text: Priority support with {{response_hours}}-hour response
        row: Support
        value: Priority
      - text: Dedicated account manager
        row: Account manager
        value: Dedicated
      - text: 3 development hours a month
        row: Development hours a month
        value: 3
    highlights:
      - Bi-weekly updates
      - Backups with 90-day retention
      - CDN and SSL management
      - 3 development hours a month

  - id: fortress
    name: Fortress
    description: For mission-critical sites
    price: $4,000
    websites: 10
    scans: daily
    response_hours: 4
    features:
      - text: Weekly updates
        row: Updates
        value: Weekly
      - text: Backups with 1-year retention
        row: Daily backups, kept for
        value: 1 year
      - text: '{{scans}} security scans'
      - CDN and SSL management
      - Firewall and custom hardening
      - text: 24/7 emergency support with {{response_hours}}-hour response
        row: Support
        value: 24/7 emergency
      - text: Senior account manager
        row: Account manager
        value: Senior
      - text: 5 development hours a month
        row: Development hours a month
        value: 5
      - Quarterly audit
    highlights:
      - '{{scans}} security scans'
      - Backups with 1-year retention
      - CDN and SSL management
      - 24/7 emergency support
      - 5 development hours a month

enterprise:
  name: Enterprise WordPress Care
  price: $297
  # Struck through on /offer. Leave it empty unless you really charged it.
  former_price: $597
  trial_days: 30

# The add-on to enterprise care. It has its offer price until the setting OFFER_DEADLINE.
add_on:
  name: Accessibility Compliance
  price: $400
  offer_price: $397
