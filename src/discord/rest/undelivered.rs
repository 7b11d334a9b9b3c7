//! What a failed request means for the message that it carried.

use std::time::Duration;

use reqwest::StatusCode;

use super::Failure;
use crate::chat::protocol::Undelivered;

// Discord's error codes.
const UNKNOWN_CHANNEL: i64 = 10003;
const DIRECT_TOO_FAST: i64 = 40003;
const SENDING_PAUSED: i64 = 40004;
const FEATURE_PAUSED: i64 = 40006;
const NOT_A_TEXT_CHANNEL: i64 = 50008;
const WRONG_CHANNEL_TYPE: i64 = 50024;
const THREAD_ARCHIVED: i64 = 50083;
const THREAD_LOCKED: i64 = 160_005;

/// For refusals that are about the bot as a whole, not about a channel or a message.
const LONG_PAUSE: Duration = Duration::from_secs(60);

impl From<&Failure> for Undelivered {
    fn from(failure: &Failure) -> Self {
        if let Some(wait) = failure.retry_after() {
            return Self::Later { wait };
        }
        let &Failure::Refused { status, code, .. } = failure else { return Self::Refused };
        match code {
            _ if status == StatusCode::PAYLOAD_TOO_LARGE => Self::Refused,
            // A refusal without a code comes from a proxy or a firewall, or is about the token.
            0 | DIRECT_TOO_FAST | SENDING_PAUSED | FEATURE_PAUSED => {
                Self::Later { wait: LONG_PAUSE }
            }
            UNKNOWN_CHANNEL | THREAD_ARCHIVED | THREAD_LOCKED | NOT_A_TEXT_CHANNEL
            | WRONG_CHANNEL_TYPE => Self::Gone,
            _ => Self::Refused,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_refusal_is_retried_or_not_as_its_code_says() {
        let (soon, later) =
            (Undelivered::Later { wait: Duration::ZERO }, Undelivered::Later { wait: LONG_PAUSE });
        for (status, code, expected) in [
            (502, 0, soon),
            (401, 0, later),
            (403, 0, later),
            (400, 40003, later),
            (403, 40004, later),
            (404, 10003, Undelivered::Gone),
            (400, 50083, Undelivered::Gone),
            (400, 160_005, Undelivered::Gone),
            (403, 50001, Undelivered::Refused),
            (403, 50013, Undelivered::Refused),
            (400, 50007, Undelivered::Refused),
            (401, 50027, Undelivered::Refused),
            (403, 200_000, Undelivered::Refused),
            (400, 50035, Undelivered::Refused),
            (413, 0, Undelivered::Refused),
        ] {
            let status = StatusCode::from_u16(status).unwrap();
            let failure = Failure::Refused { status, code, message: String::new() };
            assert_eq!(Undelivered::from(&failure), expected, "{failure}");
        }
    }
}
