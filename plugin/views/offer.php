<?php

use CareAudit\Admin\Screen;
use CareAudit\Admin\Trouble;
use CareAudit\Care\Connection;
use CareAudit\Pairing;

defined('ABSPATH') || exit;

// After a disconnect from the other side, the card that says so makes the offer.
if (Connection::current() !== null || Trouble::of(null) !== null) {
    return;
}

?>
<?php if (Pairing::includesCare()) : ?>
    <div class="care-audit-card care-audit-next">
        <h2><?php esc_html_e('Next: keep this site connected', 'care-audit'); ?></h2>
        <p><?php esc_html_e('Your plan or trial includes scheduled scans, and alerts when something urgent turns up. They start once you have read what is sent and agreed.', 'care-audit'); ?></p>
        <p class="care-audit-actions"><a class="button button-primary" href="<?php echo esc_url(Screen::connectUrl()); ?>"><?php esc_html_e('Set up scheduled scans', 'care-audit'); ?></a></p>
    </div>
<?php else : ?>
    <p class="care-audit-hint">
        <?php esc_html_e('With a plan or a free trial, this site can stay connected.', 'care-audit'); ?>
        <a href="<?php echo esc_url(Screen::connectUrl()); ?>"><?php esc_html_e('Set up scheduled scans', 'care-audit'); ?></a>
    </p>
<?php endif; ?>
