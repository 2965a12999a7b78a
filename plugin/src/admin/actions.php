<?php

namespace CareAudit\Admin;

use CareAudit\Accessibility\BrowserResults;
use CareAudit\Care\Connection;
use CareAudit\Consent;
use CareAudit\Lock;
use CareAudit\Pairing;
use CareAudit\Payload;
use CareAudit\Recipient;
use CareAudit\Runner;
use CareAudit\Scan;
use CareAudit\Sender;
use CareAudit\Superseded;

defined('ABSPATH') || exit;

/** Every button posts here, so one capability check and one nonce guard them all. Each returns a Notice. */
final class Actions
{
    public static function register(): void
    {
        add_action('admin_post_' . Form::ACTION, [self::class, 'handle']);
        // The screen sends a signed-out administrator to sign in, and then back.
        add_action('admin_post_nopriv_' . Form::ACTION, static fn () => self::showScreen(Notice::EXPIRED));
    }

    public static function handle(): void
    {
        if (!current_user_can(Screen::capability())) {
            wp_die(esc_html__('Only an administrator can run the audit.', 'care-audit'), 403);
        }
        if (Form::field('_wpnonce') === '') {
            wp_nonce_ays(Form::ACTION);
        }
        if (!wp_verify_nonce(Form::field('_wpnonce'), Form::ACTION)) {
            self::showScreen(Notice::EXPIRED);
        }
        try {
            self::showScreen(self::perform(Form::field('intent')));
        } catch (Superseded $error) {
            self::showScreen(Form::isFromScript() ? '' : Notice::STALE);
        }
    }

    private static function perform(string $intent): string
    {
        switch ($intent) {
            case 'connect':
                return Connection::current() === null
                    ? self::settleRecipient() ?? ConnectionActions::connect()
                    : '';
            case 'disconnect':
                return ConnectionActions::disconnect();
            case 'forget':
                return ConnectionActions::forgetCopy();
            case 'move':
                return ConnectionActions::move();
            case 'retry':
                return ConnectionActions::retry();
            case 'dismiss':
                return ConnectionActions::dismiss();
            default:
                return Screen::mayScan() ? self::performOnScan($intent) : Notice::CONNECTION_STALE;
        }
    }

    private static function performOnScan(string $intent): string
    {
        switch ($intent) {
            case 'start':
            case 'preview':
                return self::settleRecipient() ?? self::begin($intent === 'start');
            case 'pair':
                return self::useCode() ? Notice::PAIRED : Notice::BAD_CODE;
            case 'continue':
                return self::advance();
            case 'adopt':
                return self::adopt();
            case 'send':
                return self::send();
            case 'save':
                return self::download();
            case 'discard':
            case 'again':
                return self::discard($intent === 'again');
            default:
                return '';
        }
    }

    /** The recipient is the holder of a typed code, or else the one whom the screen named. Null if so. */
    private static function settleRecipient(): ?string
    {
        if (!Form::showedCurrentTerms()) {
            return Notice::NEW_TERMS;
        }
        $isPaired = trim(Form::field('code')) === '' ? Recipient::current()->code !== '' : self::useCode();
        return $isPaired ? null : Notice::BAD_CODE;
    }

    private static function useCode(): bool
    {
        if (!Pairing::useCode(Form::field('code'))) {
            return false;
        }
        // Saving also stops a step in flight, which still has the old code.
        Scan::change(static function (?Scan $scan): void {
            if ($scan !== null && $scan->phase !== Scan::SENDING) {
                Consent::withdraw($scan);
                $scan->sendError = '';
                $scan->codeRefused = false;
                $scan->save();
            }
        });
        return true;
    }

    private static function begin(bool $agreesToSend): string
    {
        return Scan::change(static function (?Scan $earlier) use ($agreesToSend): string {
            if ($earlier !== null && $earlier->phase === Scan::SENDING) {
                return Notice::TOO_LATE;
            }
            if ($earlier !== null) {
                $earlier->discard();
            }
            $scan = Scan::create();
            if ($agreesToSend) {
                Consent::give($scan);
            }
            $scan->save();
            return '';
        });
    }

    private static function advance(): string
    {
        $hasLock = self::lock();
        $scan = Scan::current();
        if (!Form::isAbout($scan) || !$scan->isRunning() || $scan->userId !== get_current_user_id()) {
            return '';
        }
        if ($hasLock && !self::step($scan)) {
            return '';
        }
        if (Form::isFromScript() && $scan->isRunning()) {
            wp_send_json(Progress::of($scan));
        }
        return $hasLock ? '' : Notice::BUSY;
    }

    /** A stale page must not take the lock from the current scan. */
    private static function lock(): bool
    {
        if (!Form::isAbout(Scan::current())) {
            throw new Superseded();
        }
        return Lock::acquire(Form::scanId());
    }

    /** False if another request changed the scan meanwhile. */
    private static function step(Scan $scan): bool
    {
        add_filter('wp_php_error_message', static fn (string $message) => $message . sprintf(
            '<p><a href="%s">%s</a></p>',
            esc_url(Screen::url()),
            esc_html__('One check stopped PHP. Go back and continue the scan.', 'care-audit')
        ));
        // Other plugins' notices would otherwise break the redirect or the JSON.
        ob_start();
        try {
            BrowserResults::accept($scan, (array) json_decode(base64_decode(Form::field('result')), true));
            (new Runner($scan))->advance(Form::isFromScript());
            return true;
        } catch (Superseded $error) {
            return false;
        } finally {
            ob_end_clean();
        }
    }

    /** Takes over another administrator's scan, without their consent to send it. */
    private static function adopt(): string
    {
        if (!self::lock()) {
            return Notice::BUSY;
        }
        $scan = Scan::current();
        if (!Form::isAbout($scan)) {
            return Notice::STALE;
        }
        $scan->userId = get_current_user_id();
        Consent::withdraw($scan);
        $scan->save();
        return '';
    }

    private static function send(): string
    {
        if (!self::lock()) {
            return Notice::BUSY;
        }
        $refusal = self::refuseDelivery();
        $scan = Scan::current();
        if ($refusal !== null || !self::isUnderReview($scan)) {
            return $refusal ?? Notice::STALE;
        }
        Consent::give($scan);
        Sender::sendIfAgreed($scan);
        $scan->save();
        return '';
    }

    private static function download(): string
    {
        $refusal = self::refuseDelivery();
        $scan = Scan::current();
        if ($refusal !== null || !self::isUnderReview($scan)) {
            return $refusal ?? Notice::STALE;
        }
        // A download leaves the screen as it is, so a new recipient is shown first.
        if (!Form::showedCurrentTerms()) {
            return Notice::PAIRED_UNSAVED;
        }
        nocache_headers();
        header('Content-Type: application/json; charset=utf-8');
        header('Content-Disposition: attachment; filename="audit-scan.json"');
        echo Payload::json($scan, ['pairing_code' => Pairing::code()]);
        exit;
    }

    /** A stale page must not change the pairing code either. */
    private static function refuseDelivery(): ?string
    {
        return self::isUnderReview(Scan::current()) ? self::settleRecipient() : Notice::STALE;
    }

    private static function isUnderReview(?Scan $scan): bool
    {
        return Form::isAbout($scan) && $scan->phase === Scan::REVIEW;
    }

    private static function discard(bool $knowsItWasSent): string
    {
        return Scan::change(static function (?Scan $scan) use ($knowsItWasSent): string {
            if (!Form::isAbout($scan)) {
                return Notice::STALE;
            }
            if ($scan->phase === Scan::SENDING || ($scan->phase === Scan::SENT && !$knowsItWasSent)) {
                return Notice::TOO_LATE;
            }
            $scan->discard();
            if ($scan->phase === Scan::SENT) {
                return '';
            }
            return $scan->mayHaveArrived ? Notice::CANCELED_IN_DOUBT : Notice::CANCELED;
        });
    }

    private static function showScreen(string $notice): void
    {
        if (Form::isFromScript()) {
            wp_send_json(['leaveFor' => Notice::url($notice), 'notice' => $notice]);
        }
        wp_safe_redirect(Notice::url($notice), 303);
        exit;
    }
}
