<?php

namespace CareAudit\Admin;

use CareAudit\Consent;
use CareAudit\Scan;

defined('ABSPATH') || exit;

/** Writes and reads the screen's forms. Each says which scan and which recipient its screen showed. */
final class Form
{
    public const ACTION = 'care_audit';

    public static function open(string $id, ?Scan $scan, array $query = []): void
    {
        $query += ['action' => self::ACTION, 'scan' => $scan->id ?? '', 'terms' => Consent::terms()];
        printf(
            '<form id="%s" method="post" action="%s"><input type="hidden" name="_wpnonce" value="%s">',
            esc_attr($id),
            esc_url(add_query_arg($query, admin_url('admin-post.php'))),
            esc_attr(wp_create_nonce(self::ACTION))
        );
    }

    public static function button(string $intent, string $label, bool $primary = false): void
    {
        $class = $primary ? 'button button-primary' : 'button';
        printf(
            '<button type="submit" class="%s" name="intent" value="%s">%s</button> ',
            $class,
            esc_attr($intent),
            esc_html($label)
        );
    }

    public static function field(string $name): string
    {
        return is_string($_POST[$name] ?? null) ? wp_unslash($_POST[$name]) : '';
    }

    public static function isFromScript(): bool
    {
        return self::field('script') !== '';
    }

    public static function scanId(): string
    {
        return is_string($_GET['scan'] ?? null) ? $_GET['scan'] : '';
    }

    public static function isAbout(?Scan $scan): bool
    {
        return $scan !== null && $scan->id === self::scanId();
    }

    public static function showedCurrentTerms(): bool
    {
        return ($_GET['terms'] ?? null) === Consent::terms();
    }
}
