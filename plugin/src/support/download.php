<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

/** Whether the web server hands a file to a visitor. */
final class Download
{
    private const BYTES = 256;

    /** Null if the server gave no clear answer. */
    public static function isPossible(string $path): ?bool
    {
        $url = Paths::url($path);
        if ($url === null || !is_readable($path)) {
            return false;
        }
        // Two requests at most, within one time-out.
        $options = ['timeout' => Http::TIMEOUT_SECONDS / 2];
        $headers = ['Range' => 'bytes=0-' . (self::BYTES - 1), 'Accept-Encoding' => 'identity'];
        $reply = Http::request($url, $options + ['headers' => $headers, 'limit_response_size' => self::BYTES]);
        $start = (string) file_get_contents($path, false, null, 0, self::BYTES);
        if ($reply !== null && in_array($reply->status, [200, 206], true) && $reply->body === $start) {
            return true;
        }
        // A server that ignores the range runs out of time on a large backup.
        $reply ??= Http::request($url, $options + ['method' => 'HEAD']);
        // A redirect to the same name leads to the file, at an address that may not be the site's.
        if ($reply === null || $reply->status === 405 || basename($reply->header('location')) === basename($url)) {
            return null;
        }
        // Some sites answer every address with a page.
        return in_array($reply->status, [200, 206], true) && stripos($reply->header('content-type'), 'text/html') !== 0;
    }
}
