<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** Reads the files that configure the web server and PHP for a folder. */
final class ServerRules
{
    public const FILES = ['.htaccess', '.user.ini', 'php.ini'];

    private const PHP = '["\']?(?!\S*source)\S*php\S*';
    /** Kinds of file that honest sites have PHP generate. */
    private const GENERATED = '(?:ph\w+|s?html?|inc|tpl|xml|rss|json|css|js|ics)';
    private const MEDIA = '(?:jpe?g|png|gif|ico|webp|bmp|pdf|zip|mp[34]|docx?|woff2?)';
    /** Visitors from a search engine, and only they, are sent to another site. */
    private const DIVERTS = '~^\s*RewriteCond\s+%\{HTTP_REFERER\}\s+[^!\s]*(?:google|bing|yahoo).*'
        . '(?:\s+RewriteCond.*)*\s+RewriteRule\s+\S+\s+https?://(?!%)~im';

    /** Whether it runs what is not a script, loads one from a hiding place, or diverts visitors. */
    public static function isRisky(string $config, bool $isInUploads = false): bool
    {
        $byExtension = '/^\s*(?:AddHandler|AddType)\s+' . self::PHP . '[^\r\n#]*[ \t]\.?(?!\.|' . self::GENERATED
            . '\b)\w/im';
        $handler = '^\s*(?:SetHandler|ForceType)\s+' . self::PHP;
        $byMatch = '/^\s*<Files(?:Match)?\s[^>]*[.(|]' . self::MEDIA . '\b[^>]*>[^<]*?' . $handler . '/im';
        $forEveryFile = (string) preg_replace('~<Files.*?</Files~is', '', $config);
        $hidden = '~^(?:data|php|https?):|^/(?:tmp|var/tmp|dev/shm)/[^/]*$|/\.[^/]*$|\.(?:txt|' . self::MEDIA . ')$~i';
        return preg_match($byExtension, $config)
            || preg_match($byMatch, $config)
            || preg_match(self::DIVERTS, $config)
            || ($isInUploads && preg_match("/$handler/im", $forEveryFile))
            || preg_grep($hidden, self::prependedBy($config));
    }

    /** @return string[] The files that it has PHP load before or after every page. */
    public static function prependedBy(string $config): array
    {
        $setting = '/^\s*(?:php_(?:admin_)?value\s+)?auto_(?:prepend|append)_file[ \t=]+'
            . '(?|"([^"\r\n]*)"|\'([^\'\r\n]*)\'|([^\s;]+))/im';
        preg_match_all($setting, $config, $found);
        return array_values(preg_grep('/^(none)?$/i', $found[1], PREG_GREP_INVERT));
    }
}
