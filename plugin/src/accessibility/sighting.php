<?php

namespace CareAudit\Accessibility;

defined('ABSPATH') || exit;

/** What came back for a sampled page, reduced to the facts that StandIns needs. It is never sent. */
final class Sighting
{
    private const PHRASE_LETTERS = 24;
    private const MAX_PHRASES = 20;
    /** A holding page that says so. One inside the theme's frame differs by its breadcrumbs. */
    private const DECLARED = '~<meta\s+name=["\'][\w-]*coming-soon|\sclass="[^"]*\bwp-block-woocommerce-coming-soon~i';

    /** assets/test-page.js reads the same things from the page in the browser. */
    public static function inMarkup(array $page, string $url, string $html): array
    {
        $body = (string) preg_replace('~<(head|script|style|template)[\s>].*?</\1>~is', '', $html) ?: $html;
        preg_match('~<title[^>]*>([^<]*)~i', $html, $title);
        preg_match_all('~<(?:img|iframe)\s[^>]*?\bsrc=["\']?([^"\'?\s>]*)~i', $body, $media);
        return self::of($page, [
            'url' => $url,
            'title' => $title[1] ?? '',
            'text' => strip_tags($body),
            'media' => implode(' ', $media[1]),
            'password' => preg_match('~<input\s[^>]*\btype=["\']?password~i', $body),
        ]) + ['declared' => (bool) preg_match(self::DECLARED, $html)];
    }

    public static function of(array $page, array $seen): array
    {
        $seen = array_map('strval', array_filter($seen, 'is_scalar'))
            + array_fill_keys(['url', 'title', 'text', 'media', 'password'], '');
        $text = self::letters($seen['text']);
        $post = Sample::post($page['path']);
        [$asked, $reached] = [self::address(Sample::url($page['path'])), self::address($seen['url'])];
        $showsOwn = self::holdsAny($text, $post ? self::phrases($post) : self::listedPhrases($page));
        $isNamed = $post && self::holdsAny(self::letters($seen['title']), [self::letters($post->post_title)]);
        $isMoved = $asked !== $reached;
        // A language prefix or a canonical address keeps the slug, the title or the text.
        $isElsewhere = $isMoved && $post && !$showsOwn && !$isNamed && basename($asked) !== basename($reached);
        $signIn = [self::address(wp_login_url()), self::address(site_url('wp-login.php'))];
        $isAtSignIn = $isMoved && array_intersect([$reached, strtok($reached, '?')], $signIn);
        // A form in place of a post's text, where a login box in the theme would be beside it.
        $isLocked = $post && $seen['password'] && !$showsOwn && self::phrases($post)
            && !self::holdsAny($text, [self::letters($post->post_title)]);
        return [
            'kind' => $page['kind'],
            'isPost' => $post !== null,
            'digest' => md5($text . $seen['media']),
            'showsOwn' => $showsOwn,
            'isMoved' => $isMoved,
            'isReplaced' => $isElsewhere || $isAtSignIn || $isLocked,
            'isSignIn' => $isAtSignIn || $seen['password'],
        ];
    }

    /** Without the scheme, the host, a trailing slash or this plugin's own parameters. */
    private static function address(string $url): string
    {
        $url = remove_query_arg([VisitorView::PARAMETER, VisitorView::PHONE], $url);
        $path = untrailingslashit((string) wp_parse_url($url, PHP_URL_PATH));
        return strtolower(rawurldecode(rtrim("$path?" . wp_parse_url($url, PHP_URL_QUERY), '?'))) ?: '/';
    }

    /** Digits go too, since a countdown differs from one request to the next. */
    private static function letters(string $text): string
    {
        $text = html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8');
        return preg_replace('/\P{L}+/u', '', $text) ?? preg_replace('/[^a-z]+/i', '', $text);
    }

    /** @return string[] Runs of the post's own text. */
    private static function phrases(\WP_Post $post): array
    {
        $letters = self::letters(preg_replace('/\[[^\]]*\]/', '', wp_strip_all_tags($post->post_content)));
        preg_match_all('/.{' . self::PHRASE_LETTERS . '}|^.{8,}/u', $letters, $runs);
        return array_slice($runs[0] ?? [], 0, self::MAX_PHRASES);
    }

    /** @return string[] What a list would show of its newest posts, or the front page of its own text. */
    private static function listedPhrases(array $page): array
    {
        $front = $page['kind'] === 'home' && get_option('show_on_front') === 'page' ? get_option('page_on_front') : 0;
        $post = $front ? get_post((int) $front) : null;
        $phrases = $post ? self::phrases($post) : [];
        foreach (get_posts(Sample::query($page['path']) + ['numberposts' => 3]) as $listed) {
            array_push($phrases, self::letters($listed->post_title), ...self::phrases($listed));
        }
        return $phrases;
    }

    private static function holdsAny(string $text, array $phrases): bool
    {
        return (bool) array_filter($phrases, static fn (string $it) => $it !== '' && strpos($text, $it) !== false);
    }
}
