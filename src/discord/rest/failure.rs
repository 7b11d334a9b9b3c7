//! Why a request failed, and what that means for the message that it carried.

use std::error::Error;
use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use crate::chat::protocol::Undelivered;
use crate::chat::text::markdown::cut;

// Discord's error codes.
const UNKNOWN_CHANNEL: i64 = 10003;
const TOO_MANY_OLD_EDITS: i64 = 30046;
const DIRECT_TOO_FAST: i64 = 40003;
const SENDING_PAUSED: i64 = 40004;
const FEATURE_PAUSED: i64 = 40006;
const NOT_A_TEXT_CHANNEL: i64 = 50008;
const WRONG_CHANNEL_TYPE: i64 = 50024;
const INVALID_BODY: i64 = 50035;
const THREAD_ARCHIVED: i64 = 50083;
const THREAD_LOCKED: i64 = 160_005;
/// The content filter, a missing permission such as Attach Files, and a server that limits uploads.
const ABOUT_FILES: [i64; 3] = [20009, 50013, 400_001];

/// For refusals that are about the bot as a whole, not about a channel or a message.
const LONG_PAUSE: Duration = Duration::from_secs(60);
/// For a rate limit that names no wait.
const SHORT_PAUSE: Duration = Duration::from_secs(1);
/// One mistake in the commands is named again for each of their languages.
const MOST_FIELDS_NAMED: usize = 2;
const LONGEST_CAUSE: usize = 150;

/// The body of a refusal. A proxy's or a firewall's has none of this.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Problem {
    code: Option<i64>,
    message: String,
    errors: Value,
    /// In seconds.
    pub retry_after: Option<f64>,
    pub global: bool,
}

/// Why a request came to nothing. It holds no URL, since a URL may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("Discord answered {status} (code {code}: {message:?})")]
    Refused {
        status: StatusCode,
        code: i64,
        message: String,
        /// The paths of those that it calls invalid, such as `components.0.label`.
        fields: Vec<String>,
    },
    #[error("Discord's rate limit asks for a pause of {0:.1?}")]
    Limited(Duration),
    /// The request may have taken effect all the same.
    #[error("no answer from Discord: {0}")]
    Unanswered(String),
    #[error("a request or its answer is malformed: {0}")]
    Malformed(String),
}

impl Failure {
    /// `wait` is what the answer asked for, if anything.
    pub(super) fn new(status: StatusCode, problem: &Problem, wait: Option<Duration>) -> Self {
        let code = problem.code.unwrap_or(0);
        if status == StatusCode::TOO_MANY_REQUESTS || code == TOO_MANY_OLD_EDITS {
            return Self::Limited(wait.unwrap_or(SHORT_PAUSE));
        }
        let mut faults = Vec::new();
        list_faults(&problem.errors, "", &mut faults);
        let mut message = cut(&problem.message, LONGEST_CAUSE);
        for (field, cause) in faults.iter().take(MOST_FIELDS_NAMED) {
            message = format!("{message}; {field}: {}", cut(cause, LONGEST_CAUSE));
        }
        if faults.len() > MOST_FIELDS_NAMED {
            message = format!("{message}; and {} more", faults.len() - MOST_FIELDS_NAMED);
        }
        Self::Refused { status, code, message, fields: faults.into_iter().map(|it| it.0).collect() }
    }

    /// `None` unless Discord called the request's body invalid.
    pub fn invalid_fields(&self) -> Option<&[String]> {
        match self {
            Self::Refused { code: INVALID_BODY, fields, .. } => Some(fields),
            _ => None,
        }
    }

    /// How long to wait before the same request may work, if it ever may.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Limited(wait) => Some(*wait),
            Self::Refused { status, .. } if status.is_server_error() => Some(Duration::ZERO),
            // Discord's own refusals have a code. Its firewall's blocks pass.
            Self::Refused { status: StatusCode::FORBIDDEN, code: 0, .. } => Some(LONG_PAUSE),
            Self::Unanswered(_) => Some(Duration::ZERO),
            Self::Refused { .. } | Self::Malformed(_) => None,
        }
    }

    pub fn has_code(&self, wanted: i64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// Whether the same message might be taken without its file.
    pub fn may_be_about_file(&self) -> bool {
        let Self::Refused { status, code, .. } = self else { return false };
        *status == StatusCode::PAYLOAD_TOO_LARGE || ABOUT_FILES.contains(code)
    }
}

/// Flattens the `errors` of a 400 to each field's path and what is wrong with it.
fn list_faults<'a>(errors: &'a Value, path: &str, found: &mut Vec<(String, &'a str)>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        match inner.as_array() {
            Some(faults) => found.extend(
                faults
                    .iter()
                    .map(|it| (path.to_owned(), it["message"].as_str().unwrap_or_default())),
            ),
            None => list_faults(inner, format!("{path}.{key}").trim_start_matches('.'), found),
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
        Self::Unanswered(causes.last().unwrap_or(&error).to_string())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(error.to_string())
    }
}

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
            let failure =
                Failure::Refused { status, code, message: String::new(), fields: Vec::new() };
            assert_eq!(Undelivered::from(&failure), expected, "{failure}");
        }
    }
}
