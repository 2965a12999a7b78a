<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Screen;
use CareAudit\Pairing;
use CareAudit\Payload;
use CareAudit\Recipient;

defined('ABSPATH') || exit;

?>
<?php if ($scan->mayHaveArrived) : ?>
    <div class="notice notice-warning inline" role="alert">
        <p><strong><?php esc_html_e('The results may have arrived.', 'care-audit'); ?></strong> <?php esc_html_e('It is safe to send them again: with the same pairing code, that makes no second report.', 'care-audit'); ?></p>
        <?php if ($scan->sendError !== '') : ?>
            <p><?php echo esc_html($scan->sendError); ?></p>
        <?php endif; ?>
    </div>
<?php elseif ($scan->sendError !== '') : ?>
    <div class="notice notice-error inline" role="alert">
        <p><strong><?php esc_html_e('The results were not delivered.', 'care-audit'); ?></strong> <?php echo esc_html($scan->sendError); ?></p>
    </div>
<?php endif; ?>
<div class="care-audit-card">
    <h2><?php esc_html_e('The scan is ready to send', 'care-audit'); ?></h2>
    <?php if ($scan->consent !== null) : ?>
        <p><?php esc_html_e('It was not sent, because the agreement to send it has lapsed: the recipient or the sign-in changed, or an hour went by.', 'care-audit'); ?></p>
    <?php endif; ?>
    <p>
        <label for="care-audit-payload"><?php esc_html_e('The exact data', 'care-audit'); ?></label>
        <textarea id="care-audit-payload" class="large-text code" rows="12" readonly><?php echo esc_textarea(Payload::json($scan)); ?></textarea>
    </p>
    <?php Screen::view('recipient'); ?>
    <?php if (!Recipient::current()->isPaired() && Pairing::code() !== '') : ?>
        <?php /* translators: %s: email address, name or description of a recipient. */ ?>
        <p><?php echo esc_html(sprintf(__('A saved file carries the plugin’s pairing code instead, so its report goes to %s.', 'care-audit'), Pairing::recipient()->describe())); ?></p>
    <?php endif; ?>
    <?php Form::open('care-audit-review', $scan); ?>
        <?php Screen::view('code-field', $scan); ?>
        <p class="care-audit-actions">
            <?php Form::button('send', __('Agree and send', 'care-audit'), true); ?>
            <?php Form::button('save', __('Save as a file', 'care-audit')); ?>
            <?php Form::button('discard', __('Discard the scan', 'care-audit')); ?>
        </p>
    </form>
    <p class="care-audit-hint">
        <?php esc_html_e('If this site cannot call out, save the file and upload it here:', 'care-audit'); ?>
        <a href="<?php echo esc_url(Pairing::url('/audit/upload')); ?>"><?php echo esc_html(Pairing::url('/audit/upload')); ?></a>
    </p>
</div>
<?php Screen::view('connection'); ?>
<?php Screen::view('barriers', $scan); ?>
<?php Screen::view('paths', $scan); ?>
