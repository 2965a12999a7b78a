<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Http;

defined('ABSPATH') || exit;

/**
 * Whether a cache serves the home page. Each request carries a new mark, which WordPress repeats in
 * a header when it builds the page, so a reply without it was built earlier.
 */
final class PageCache implements Collector
{
    private const HEADER = 'X-Care-Audit-Mark';
    /** Caches pass over requests from WordPress itself. */
    private const USER_AGENT = 'Mozilla/5.0 (X11; Linux x86_64) care-audit';

    public static function repeatMarkIfSent(): void
    {
        $mark = $_SERVER['HTTP_X_CARE_AUDIT_MARK'] ?? '';
        if (is_string($mark) && wp_is_uuid($mark)) {
            add_filter('template_include', static function ($template) use ($mark) {
                if (!headers_sent()) {
                    header(self::HEADER . ": $mark");
                }
                return $template;
            }, PHP_INT_MAX);
        }
    }

    public function step(Scan $scan): ?array
    {
        $scan->signal('home_page');
        $mark = wp_generate_uuid4();
        // An address that no cache has seen comes first, to learn whether the mark gets through at all.
        $url = $scan->memo ? home_url('/') : add_query_arg('care_audit_fresh', $mark, home_url('/'));
        $headers = [self::HEADER => $mark, 'Accept' => 'text/html'];
        $page = Http::page($url, ['headers' => $headers, 'user-agent' => self::USER_AGENT]);
        if ($page === null) {
            return ['hit' => null];
        }
        $scan->memo[] = $page->header(self::HEADER) === $mark;
        if (count($scan->memo) < 3) {
            return null;
        }
        [$markGetsThrough, , $wasBuilt] = $scan->memo;
        return ['hit' => self::saysHit($page) ?: ($markGetsThrough ? !$wasBuilt : null)];
    }

    private static function saysHit(Http $page): bool
    {
        $statuses = array_map([$page, 'header'], preg_grep('/cache(?!-control)/', $page->headerNames()));
        return preg_grep('/\bhit\b/i', $statuses) || (int) $page->header('age') > 0;
    }
}
