//! Spotting the second half of a double tap, so that any button or menu acts once.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::chat::protocol::Press;
use crate::play::{MessageId, UserId};

/// Longer than a double tap takes, and shorter than reading an answer and pressing again.
const DOUBLE_TAP: Duration = Duration::from_millis(1500);

/// Each person's latest press on each message, for as long as another could repeat it.
#[derive(Default)]
pub(super) struct Taps(Mutex<HashMap<(UserId, MessageId), Tap>>);

struct Tap {
    custom_id: String,
    arrived: Instant,
    answering: Weak<()>,
}

impl Taps {
    /// `None` for a repeat. Otherwise keep what it returns until the press has been answered.
    pub fn admit(&self, user: UserId, press: &Press, arrived: Instant) -> Option<Arc<()>> {
        let mut taps = self.0.lock();
        taps.retain(|_, tap| {
            tap.answering.strong_count() > 0 || arrived < tap.arrived + DOUBLE_TAP
        });
        // A second entry of one menu counts too, since the answer to the first may remove that menu.
        if taps.get(&(user, press.message)).is_some_and(|last| last.custom_id == press.custom_id) {
            return None;
        }
        let (custom_id, answering) = (press.custom_id.clone(), Arc::new(()));
        let tap = Tap { custom_id, arrived, answering: Arc::downgrade(&answering) };
        taps.insert((user, press.message), tap);
        Some(answering)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_persons_same_press_is_a_repeat_and_only_for_a_moment() {
        let (taps, start) = (Taps::default(), Instant::now());
        let admit = |user, id: &str, value: &str, after| {
            let (custom_id, value) = (id.to_owned(), Some(value.to_owned()));
            taps.admit(
                UserId(user),
                &Press { custom_id, value, person: None, message: MessageId(1), private: false },
                start + after,
            )
        };
        let (soon, late) = (DOUBLE_TAP / 2, DOUBLE_TAP * 2);
        let answering = admit(1, "menu", "a", Duration::ZERO);
        assert!(answering.is_some() && admit(2, "menu", "a", soon).is_some());
        assert!(admit(1, "menu", "b", soon).is_none() && admit(1, "menu", "a", late).is_none());
        drop(answering);
        assert!(admit(1, "menu", "a", late).is_some());
        assert!(admit(1, "menu", "a", late + soon).is_none());
        for (id, value) in [("other", "b"), ("menu", "b")] {
            assert!(admit(1, id, value, late + soon).is_some());
        }
        assert_eq!(taps.0.lock().len(), 1);
    }
}
