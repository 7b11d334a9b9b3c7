//! Pauses that grow while something keeps failing.

use std::time::Duration;

/// Doubles from one length to another.
#[derive(Clone, Copy)]
pub(crate) struct Backoff {
    pub first: Duration,
    pub longest: Duration,
}

impl Backoff {
    /// 1, 2, 4… seconds, up to this many.
    pub const fn up_to(seconds: u64) -> Self {
        Self { first: Duration::from_secs(1), longest: Duration::from_secs(seconds) }
    }

    /// The pause after so many failures in a row. Up to a quarter is taken off at random, so that
    /// things that failed together are not all retried together.
    pub fn pause(self, failures: u32) -> Duration {
        let full = self.first.saturating_mul(2u32.saturating_pow(failures.saturating_sub(1)));
        full.min(self.longest).mul_f64(1.0 - fastrand::f64() / 4.0)
    }

    /// The pause after each failure in turn.
    pub fn pauses(self) -> impl Iterator<Item = Duration> {
        (1..=u32::MAX).map(move |failures| self.pause(failures))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn pauses_double_up_to_the_longest_and_vary() {
        fastrand::seed(1);
        let backoff = Backoff::up_to(5);
        for (pause, full) in backoff.pauses().zip([1.0, 2.0, 4.0, 5.0, 5.0]) {
            assert!((0.75 * full..=full).contains(&pause.as_secs_f64()), "{pause:?}");
        }
        let late: HashSet<_> = (0..9).map(|_| backoff.pause(u32::MAX)).collect();
        assert!(late.len() == 9 && late.iter().all(|&pause| pause <= backoff.longest));
    }
}
