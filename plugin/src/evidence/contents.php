<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** Tells from a file's first bytes whether it is private, whatever it is called. */
final class Contents
{
    public const BACKUP = 'backup';
    public const SECRETS = 'secrets';
    public const LOG = 'log';
    public const UNEXPLAINED = 'unexplained';
    public const MEDIA_FILE = '/\.(jpe?g|png|gif|ico|webp|avif|tiff?|psd|eps|ai|pdf'
        . '|mp[34]|mov|webm|wav|woff2?|[ot]tf|mo)$/i';
    public const HEAD_BYTES = 65536;

    /** A database's users, and the site's address, can come a long way in. */
    private const DATABASE_BYTES = 8388608;
    private const PHP_LOG = '/^\[\d\d-[A-Z][a-z]{2}-\d{4} \d\d:\d\d:\d\d[^\]\n]{0,40}\] /m';

    private Dump $dump;
    private Credentials $credentials;

    public function __construct(Dump $dump, Credentials $credentials)
    {
        $this->dump = $dump;
        $this->credentials = $credentials;
    }

    public static function forThisSite(): self
    {
        global $wpdb;
        $dump = new Dump((string) wp_parse_url(home_url(), PHP_URL_HOST), $wpdb->base_prefix);
        return new self($dump, Credentials::forThisSite());
    }

    /**
     * As much of a file as kindOf() needs.
     *
     * @param callable(int): string $read Returns that many bytes from the file's start.
     */
    public static function head(string $name, callable $read): string
    {
        $length = preg_match(self::MEDIA_FILE, $name) ? 4096 : self::HEAD_BYTES;
        $head = $read($length);
        $goesOn = strlen($head) === $length && Dump::startsIn(self::withoutByteOrderMark($head));
        return $goesOn ? $read(self::DATABASE_BYTES) : $head;
    }

    /** @param bool $isShipped Software may have come with it, so it counts only if it is tied to this site. */
    public function kindOf(string $head, bool $isShipped): ?string
    {
        $text = self::withoutByteOrderMark($head);
        // Cached pages quote all sorts of things.
        $isPage = preg_match('/^\s*<(?:!doctype html|html|!--)/i', $text);
        $data = $isPage ? null : $this->dump->kindOf($text, $isShipped);
        if ($data !== self::BACKUP && $this->credentials->areThisSites($text)) {
            return self::SECRETS;
        }
        if ($data !== null || $isPage) {
            return $data;
        }
        $credentials = Credentials::kindOf($text);
        if ($credentials !== null) {
            return $isShipped ? self::UNEXPLAINED : $credentials;
        }
        return !$isShipped && preg_match(self::PHP_LOG, $text) ? self::LOG : null;
    }

    /** Windows saves a redirected dump as UTF-16. */
    private static function withoutByteOrderMark(string $head): string
    {
        if (in_array(substr($head, 0, 2), ["\xFF\xFE", "\xFE\xFF"], true)) {
            return str_replace("\0", '', substr($head, 2));
        }
        return strncmp($head, "\xEF\xBB\xBF", 3) === 0 ? substr($head, 3) : $head;
    }
}
