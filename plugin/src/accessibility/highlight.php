<?php

namespace CareAudit\Accessibility;

use CareAudit\Admin\Notice;
use CareAudit\Admin\Screen;
use CareAudit\Scan;

defined('ABSPATH') || exit;

/** Shows an administrator one noted element on its page. An element's id is "page-barrier-element". */
final class Highlight
{
    public const PARAMETER = 'care_audit_element';

    /** Without JavaScript. The outline is inside the element, where no wrapper can clip it. */
    private const STYLE = '%1$s{outline:4px solid #c9005a!important;outline-offset:-4px!important;'
        . 'box-shadow:0 0 0 5px #fff,0 0 0 200vmax rgba(0,0,0,.3)!important;'
        . 'scroll-margin:35vh;scroll-initial-target:nearest}'
        . 'details::details-content{content-visibility:visible}';
    private const MESSAGE_STYLE = 'position:fixed;inset:auto 0 0;z-index:2147483647;margin:0;padding:16px;'
        . 'background:#1d2327;color:#fff;font:16px/1.4 system-ui,sans-serif';

    /** A barrier that only phones have opens in a narrow frame on the audit screen. */
    public static function link(Scan $scan, string $id): string
    {
        $element = self::find($scan, $id);
        $query = [VisitorView::PARAMETER => $scan->id, self::PARAMETER => $id];
        return $element['phone'] ? Screen::url($query) : $element['url'];
    }

    /** The element that this request names, if it is of this scan. */
    public static function requested(?Scan $scan): ?array
    {
        $id = $_GET[self::PARAMETER] ?? null;
        $isOfScan = $scan !== null && ($_GET[VisitorView::PARAMETER] ?? null) === $scan->id;
        return $isOfScan && is_string($id) ? self::find($scan, $id) : null;
    }

    /** @param array $cookies The request's own, from before it was made a visitor's. */
    public static function apply(array $cookies): void
    {
        $cookie = $cookies[LOGGED_IN_COOKIE] ?? '';
        $userId = is_string($cookie) && $cookie !== '' ? wp_validate_auth_cookie($cookie, 'logged_in') : false;
        $element = $userId && user_can($userId, Screen::capability()) ? self::requested(Scan::current()) : null;
        if ($element === null) {
            nocache_headers();
            // Not wp_safe_redirect(), which refuses a wp-admin on another host.
            wp_redirect(Notice::url(Notice::DEAD_LINK));
            exit;
        }
        add_action('wp_enqueue_scripts', static fn () => self::enqueue($element));
        add_action('wp_footer', static fn () => self::printFallback($element));
    }

    private static function enqueue(array $element): void
    {
        $handle = 'care-audit-highlight';
        $settings = [
            'selector' => $element['selector'],
            'markup' => $element['markup'],
            'messageStyle' => self::MESSAGE_STYLE,
            'changed' =>
                __('This page has changed since the scan, and that element is no longer where it was.', 'care-audit'),
            'hidden' => __('That element is hidden. It may be in a closed menu, tab or slide.', 'care-audit'),
        ];
        wp_enqueue_script($handle, Screen::asset('highlight.js'), [], \CareAudit\VERSION);
        // Not wp_localize_script(), which decodes the markup's entities.
        $json = wp_json_encode($settings, JSON_HEX_TAG | JSON_HEX_AMP);
        wp_add_inline_script($handle, "window.careAuditHighlight = $json", 'before');
    }

    /** A style cannot compare markup, so it outlines nothing once the site's content has changed. */
    private static function printFallback(array $element): void
    {
        if ((Scan::current()->notes['revision'] ?? null) === Sample::revision()) {
            printf('<noscript><style>' . self::STYLE . '</style></noscript>', $element['selector']);
            return;
        }
        printf(
            '<noscript><p role="alert" style="%s">%s</p></noscript>',
            esc_attr(self::MESSAGE_STYLE),
            esc_html__('This page may have changed since the scan. Scan again to see the element.', 'care-audit')
        );
    }

    private static function find(Scan $scan, string $id): ?array
    {
        if (!preg_match('/^(\d+)-(\d+)-(\d+)$/D', $id, $at)) {
            return null;
        }
        $barrier = $scan->notes['barriers'][$at[1]][$at[2]] ?? null;
        $element = $barrier['elements'][$at[3]] ?? null;
        $path = $scan->signals['accessibility']['pages'][$at[1]]['path'] ?? null;
        if ($element === null || $path === null) {
            return null;
        }
        $query = [self::PARAMETER => $id] + ($barrier['phone'] ? [VisitorView::PHONE => 1] : []);
        $url = add_query_arg($query, VisitorView::url($scan, $path));
        return $element + ['path' => $path, 'url' => $url] + $barrier;
    }
}
