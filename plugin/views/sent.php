<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Screen;
use CareAudit\Care\Connection;
use CareAudit\Pairing;

defined('ABSPATH') || exit;

?>
<div class="care-audit-card">
    <h2><?php esc_html_e('Your report is ready', 'care-audit'); ?></h2>
    <?php if (Connection::active() === null) : ?>
        <p><?php esc_html_e('Keep its link: an email with it may come late, or not at all.', 'care-audit'); ?></p>
    <?php else : ?>
        <p><?php esc_html_e('It is part of this site’s history.', 'care-audit'); ?></p>
    <?php endif; ?>
    <?php Form::open('care-audit-again', $scan); ?>
        <p class="care-audit-actions">
            <a class="button button-primary" href="<?php echo esc_url($scan->reportUrl); ?>" rel="noreferrer"><?php esc_html_e('Open the report', 'care-audit'); ?></a>
            <?php Form::button('again', __('Scan again', 'care-audit')); ?>
        </p>
    </form>
    <p class="care-audit-hint">
        <?php esc_html_e('After you have made changes, scan again to see what was fixed.', 'care-audit'); ?>
        <?php if (Connection::current() === null && !Pairing::includesCare()) : ?>
            <?php esc_html_e('When you are done, delete this plugin: it leaves nothing behind.', 'care-audit'); ?>
        <?php endif; ?>
    </p>
</div>
<?php Screen::view('connection'); ?>
<?php Screen::view('offer'); ?>
<?php Screen::view('barriers', $scan); ?>
<?php Screen::view('paths', $scan); ?>
