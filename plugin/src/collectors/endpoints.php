<?php

namespace CareAudit\Collectors;

use CareAudit\Collector;
use CareAudit\Scan;
use CareAudit\Support\Http;
use CareAudit\Support\Paths;

defined('ABSPATH') || exit;

/** Whether well-known URLs are open to an anonymous request: true, false, or null with no response. */
final class Endpoints implements Collector
{
    private const PROBES = [
        'xmlrpc' => 'takesXmlRpcSignIn',
        'rest_users' => 'listsUsers',
        'author_archives' => 'revealsAuthor',
        'directory_listing' => 'listsUploads',
        'uploads_refuse_php' => 'refusesPhpInUploads',
    ];

    /** WordPress answers these, so a wall hides them only while it stands. */
    private const BEHIND_WALL = ['xmlrpc', 'rest_users', 'author_archives'];

    /** The signal of a walled site: what was seen open is open, and the rest is unknown. */
    public static function behindWall(array $signal): array
    {
        foreach (array_intersect(self::BEHIND_WALL, array_keys($signal, false, true)) as $name) {
            $signal[$name] = null;
        }
        return $signal;
    }

    public function step(Scan $scan): ?array
    {
        HomePage::requireServer($scan);
        $name = array_key_first(array_diff_key(self::PROBES, $scan->memo));
        if ($name === null) {
            return $scan->memo;
        }
        $scan->memo[$name] = self::{self::PROBES[$name]}();
        return null;
    }

    /** With no name and no password, which WordPress does not count as a failed sign-in. Turned off, it answers 405. */
    private static function takesXmlRpcSignIn(): ?bool
    {
        $call = '<?xml version="1.0"?><methodCall><methodName>wp.getUsersBlogs</methodName><params>'
            . str_repeat('<param><value><string></string></value></param>', 2) . '</params></methodCall>';
        $options = ['method' => 'POST', 'headers' => ['Content-Type' => 'text/xml'], 'body' => $call];
        $reply = Http::request(site_url('xmlrpc.php'), $options);
        return $reply === null ? null : (bool) preg_match('~faultCode</name>\s*<value><int>403<~', $reply->body);
    }

    private static function listsUsers(): ?bool
    {
        $reply = Http::request(add_query_arg(['per_page' => 100, '_fields' => 'slug'], rest_url('wp/v2/users')));
        if ($reply === null) {
            return null;
        }
        $users = $reply->status === 200 ? json_decode($reply->body, true) : null;
        foreach (is_array($users) ? array_filter(array_column($users, 'slug'), 'is_string') : [] as $slug) {
            if (self::slugIsLogin(get_user_by('slug', $slug))) {
                return true;
            }
        }
        return false;
    }

    private static function revealsAuthor(): ?bool
    {
        $authors = get_users(['has_published_posts' => true, 'number' => 100]) ?: get_users(['number' => 1]);
        $author = current(array_filter($authors, [self::class, 'slugIsLogin']));
        if (!$author) {
            return false;
        }
        $slug = preg_quote($author->user_nicename, '~');
        $reply = Http::request(add_query_arg('author', $author->ID, home_url('/')));
        if ($reply !== null && preg_match("~/$slug/?$~", $reply->header('location'))) {
            return true;
        }
        if ($reply !== null && strpos($reply->header('location'), wp_login_url()) === 0) {
            return null;
        }
        return self::matches($reply, "~<body[^>]+\\bauthor-$slug\\b~");
    }

    /** @param \WP_User|false $user */
    private static function slugIsLogin($user): bool
    {
        return $user && $user->user_nicename === sanitize_title(sanitize_user($user->user_login, true));
    }

    /** Asks for a script that does not exist, since a real one would run. */
    private static function refusesPhpInUploads(): ?bool
    {
        $reply = Http::request(Paths::url(Paths::uploads()) . '/care-audit-absent.php');
        return $reply === null ? null : $reply->status === 403;
    }

    private static function listsUploads(): ?bool
    {
        return self::matches(Http::request(Paths::url(Paths::uploads()) . '/'), '/<title>\s*Index of /i');
    }

    private static function matches(?Http $reply, string $pattern): ?bool
    {
        if ($reply === null) {
            return null;
        }
        return $reply->status === 200 && preg_match($pattern, $reply->body);
    }
}
