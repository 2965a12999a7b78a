<?php

namespace CareAudit\Support;

use CareAudit\Unavailable;

defined('ABSPATH') || exit;

final class WordpressOrg
{
    /**
     * The decoded reply, or null for "not found". Its status says little: a closed plugin is a 404
     * with a body that matters.
     *
     * @throws Unavailable
     */
    public static function get(string $host, string $path, array $query = []): ?array
    {
        $url = "https://$host.wordpress.org/$path" . ($query ? '?' . http_build_query($query, '', '&') : '');
        // The default user agent would give away the site's URL.
        $response = wp_remote_get($url, ['timeout' => Http::TIMEOUT_SECONDS, 'user-agent' => 'WordPress']);
        $status = wp_remote_retrieve_response_code($response);
        $reply = json_decode(wp_remote_retrieve_body($response), true);
        if (is_array($reply) && in_array($status, [200, 404], true)) {
            return $reply;
        }
        if ($status === 404) {
            return null;
        }
        throw new Unavailable(Unavailable::WORDPRESS_ORG);
    }
}
