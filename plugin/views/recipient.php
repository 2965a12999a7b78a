<?php

use CareAudit\Recipient;

defined('ABSPATH') || exit;

$recipient = Recipient::current();
/* translators: 1: provider's name, 2: provider's web address, 3: email address, name or description of a recipient. */
$sentence = __('The results go to %1$s (%2$s), and the report goes to %1$s and to %3$s.', 'care-audit');

?>
<p class="care-audit-recipient">
    <strong><?php echo esc_html(sprintf($sentence, $recipient->provider, $recipient->url, $recipient->describe())); ?></strong>
    <?php esc_html_e('A report lists this site’s weaknesses, so go on only if you trust them.', 'care-audit'); ?>
</p>
