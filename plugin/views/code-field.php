<?php

use CareAudit\Admin\Form;
use CareAudit\Admin\Notice;
use CareAudit\Care\Connection;
use CareAudit\Pairing;

defined('ABSPATH') || exit;

// A connected site's scans go through its connection, whatever the code.
if (Connection::active() !== null) {
    return;
}

// Enter presses a form's first button, so this comes before any button that agrees.
$refused = Notice::current() === Notice::BAD_CODE;
$isNeeded = $refused || Pairing::code() === '' || ($scan->codeRefused ?? false);

?>
<details class="care-audit-fold care-audit-code" <?php echo $isNeeded ? 'open' : ''; ?>>
    <summary><?php echo Pairing::code() === '' ? esc_html__('Enter a pairing code', 'care-audit') : esc_html__('Use another pairing code', 'care-audit'); ?></summary>
    <label for="care-audit-code"><?php esc_html_e('Pairing code', 'care-audit'); ?></label>
    <p id="care-audit-code-help" class="care-audit-hint">
        <?php if ($refused) : ?>
            <strong class="care-audit-error"><?php esc_html_e('Error: that is not a whole pairing code.', 'care-audit'); ?></strong>
        <?php endif; ?>
        <?php esc_html_e('Copy it from beside the download button. The report goes to the person who was given the code that you enter here.', 'care-audit'); ?>
    </p>
    <p class="care-audit-actions">
        <input id="care-audit-code" name="code" type="text" class="regular-text code" autocomplete="off" autocapitalize="off" spellcheck="false" aria-describedby="care-audit-code-help" <?php echo $refused ? 'aria-invalid="true" autofocus' : ''; ?>>
        <?php Form::button('pair', __('Use this code', 'care-audit')); ?>
    </p>
</details>
