# Who you are. A line with nothing after its colon is left out of the site.
# Put a value in "double quotes" if it has a colon or a # in it.

# The brand, on pages, in mail and in the plugin.
name: Rampart

# Named where a page invites a conversation. Otherwise pages say "our founder".
founder:

# Shown in the footer, mail, the terms, the privacy policy, quotes and /trust.
legal_name:
# On one line, with commas.
address:
# Where the firm is registered, and under which number.
registration:
# Completes "These terms are governed by the law of ...".
jurisdiction:

# For /trust: a sentence that says who hosts the server, the backups and the inbox, and where.
hosting:

# Whether the audit form's box for advice by email starts ticked. Under the GDPR and UK law,
# a box that starts ticked is not consent.
opt_in_starts_ticked: true
