<?php

use CareAudit\Pairing;

defined('ABSPATH') || exit;

/* translators: 1: provider's name, 2: provider's web address, 3: email address or description of a person. */
$sentence = __('The results go to %1$s (%2$s), and the report goes to %1$s and to %3$s.', 'care-audit');

?>
<p class="care-audit-recipient">
    <strong><?php echo esc_html(sprintf($sentence, Pairing::provider(), Pairing::url(''), Pairing::describeRecipient())); ?></strong>
    <?php esc_html_e('A report lists this site’s weaknesses, so go on only if you trust them.', 'care-audit'); ?>
</p>
