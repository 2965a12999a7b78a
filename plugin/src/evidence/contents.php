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
    public const SQLITE = "SQLite format 3\0";
    public const MEDIA_FILE = '/\.(jpe?g|png|gif|ico|webp|avif|tiff?|psd|eps|ai|pdf'
        . '|mp[34]|mov|webm|wav|woff2?|[ot]tf|mo)$/i';

    private const SQL_START = '~^(?:\s++|(?:--|#)[^\n]*+|/\*(?!!)(?:[^*]++|\*(?!/))*+\*/;?)*+'
        . '(?:/\*!|(?:CREATE|DROP|INSERT|REPLACE|SET|LOCK|USE|START|BEGIN|PRAGMA|TRUNCATE)\s)~i';
    private const ROWS = '/(?:^|;)\s*(?:INSERT|REPLACE)\s+(?:IGNORE\s+)?INTO\s|^COPY\s.+FROM stdin/im';
    private const WORDPRESS_TABLE = '/\b(?:TABLE(?:\s+IF(?:\s+NOT)?\s+EXISTS)?|INTO)\s+[`"]?\w+_'
        . '(?:users|usermeta|options|posts|postmeta|comments|commentmeta|actionscheduler_\w+)\b/i';
    private const PASSWORD_HASH = '~\$(?:P\$[\w./]{31}|2[aby]\$\d\d\$[\w./]{53})~';
    private const EMAIL = '/[\'"][\w.+-]++@[\w-]++\.[\w.-]++[\'"]/';
    private const PRIVATE_KEY = '~(?:^|"private_key":\s*")-----BEGIN [A-Z ]*PRIVATE KEY-----(?:\s|\\\\n)+[\w+/]{40}~m';
    private const PLACEHOLDER = '/^(?:|null|true|false|\d{1,4}|[$<{%].*[>}%]|\$[A-Z_]+)$'
        . '|_here\b|\byour[ _-]|change_?(?:me|this)|generateme|x{4}|dummy|placeholder|unique phrase/i';
    private const PHP_LOG = '/^\[\d\d-[A-Z][a-z]{2}-\d{4} \d\d:\d\d:\d\d[^\]\n]{0,40}\] /m';

    /** @var string[] */
    private array $secrets;
    private string $host;

    /** @param string[] $secrets This site's own. They are only compared, and go nowhere. */
    public function __construct(array $secrets, string $host)
    {
        $this->secrets = $secrets;
        $this->host = $host;
    }

    public static function forThisSite(): self
    {
        $names = ['DB_PASSWORD', 'AUTH_KEY', 'SECURE_AUTH_KEY', 'LOGGED_IN_KEY', 'NONCE_KEY'];
        $values = array_map(static fn (string $name) => defined($name) ? (string) constant($name) : '', $names);
        // A short or repeated value, such as the sample file's phrase, turns up in honest text.
        $unique = array_map('strval', array_keys(array_count_values($values), 1, true));
        $telling = array_filter($unique, static fn ($it) => strlen($it) >= 12 && !preg_match(self::PLACEHOLDER, $it));
        return new self($telling, (string) wp_parse_url(home_url(), PHP_URL_HOST));
    }

    /** How much of a file to pass to kindOf(). */
    public static function bytesToRead(string $name): int
    {
        return preg_match(self::MEDIA_FILE, $name) ? 4096 : 65536;
    }

    /** @param bool $isShipped Software may have come with it, so it counts only if it is tied to this site. */
    public function kindOf(string $head, bool $isShipped): ?string
    {
        $text = self::withoutByteOrderMark($head);
        $data = self::dataIn($text);
        if ($data !== null) {
            return $isShipped && !$this->isAboutThisSite($text) ? self::UNEXPLAINED : $data;
        }
        foreach ($this->secrets as $secret) {
            if (strpos($text, $secret) !== false) {
                return self::SECRETS;
            }
        }
        // Cached pages quote all sorts of things.
        if (preg_match('/^\s*<(?:!doctype html|html|!--)/i', $text)) {
            return null;
        }
        if (self::holdsCredentials($text)) {
            return $isShipped ? self::UNEXPLAINED : self::SECRETS;
        }
        return !$isShipped && preg_match(self::PHP_LOG, $text) ? self::LOG : null;
    }

    private function isAboutThisSite(string $text): bool
    {
        return (bool) preg_match('~[\'"]https?://' . preg_quote($this->host, '~') . '[\'"/:]~', $text);
    }

    /** Windows saves a redirected dump as UTF-16. */
    private static function withoutByteOrderMark(string $head): string
    {
        $isWide = in_array(substr($head, 0, 2), ["\xFF\xFE", "\xFE\xFF"], true);
        return $isWide ? str_replace("\0", '', substr($head, 2)) : (string) preg_replace('/^\xEF\xBB\xBF/', '', $head);
    }

    private static function dataIn(string $text): ?string
    {
        if (strpos($text, self::SQLITE) === 0) {
            return preg_match(self::WORDPRESS_TABLE, $text) ? self::BACKUP : self::UNEXPLAINED;
        }
        $hasRows = (bool) preg_match(self::ROWS, $text);
        if (($hasRows || strpos($text, 'user_pass') !== false) && preg_match(self::PASSWORD_HASH, $text)) {
            return strpos(ltrim($text), '<') === 0 ? null : self::BACKUP;
        }
        if (!preg_match(self::SQL_START, $text)) {
            return null;
        }
        // A file that only creates tables holds no data. A long one may list them all before its rows.
        $isWordPress = preg_match(self::WORDPRESS_TABLE, $text);
        if (!$hasRows) {
            return $isWordPress && strlen($text) >= 32000 ? self::BACKUP : null;
        }
        return $isWordPress || preg_match(self::EMAIL, $text) ? self::BACKUP : self::UNEXPLAINED;
    }

    private static function holdsCredentials(string $text): bool
    {
        if (preg_match(self::PRIVATE_KEY, $text) || preg_match('~\A[\w.@-]+:\$(?:apr1|2y)\$\S{20}~', $text)) {
            return true;
        }
        $values = [];
        if (preg_match('/\A\s*<\?php|\Ab0VIM/', $text)) {
            $constant = '/define\s*\(\s*[\'"](?:DB_PASSWORD|AUTH_KEY)[\'"]\s*,\s*[\'"]([^\'"\r\n]*)/';
            preg_match_all($constant, $text, $found);
            $values = $found[1];
        } elseif (self::isEnvironmentFile($text)) {
            $name = '\w*(?:PASSWORD|PASSWD|_PASS|_PWD|SECRET|TOKEN|SALT|(?:API|APP|AUTH|ACCESS|PRIVATE|SECRET)_?KEY)';
            $inUrl = '\w+=[\'"]?\w+://\w+:([^@\s]+)@';
            preg_match_all("~^(?:export )?(?|$name ?= ?['\"]?([^'\"\\s]*)|$inUrl)~im", $text, $found);
            $values = $found[1];
        }
        return (bool) preg_grep(self::PLACEHOLDER, $values, PREG_GREP_INVERT);
    }

    private static function isEnvironmentFile(string $text): bool
    {
        $start = substr($text, 0, 4096);
        $settings = preg_match_all('/^(?:export )?[A-Za-z_]\w* ?=/m', $start);
        return $settings > 0 && $settings * 3 >= preg_match_all('/^[^\s#;[]/m', $start) * 2
            && !preg_match('/[;{(]\s*$/m', $start);
    }
}
