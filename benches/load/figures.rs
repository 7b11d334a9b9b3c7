//! Times, and how they are printed.

use std::fmt;
use std::time::Duration;

/// `None` is an answer that was refused or deferred.
#[derive(Default)]
pub struct Times(pub Vec<Option<Duration>>);

impl Times {
    /// In milliseconds, over the complete answers.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut times: Vec<_> = self.0.iter().flatten().collect();
        times.sort_unstable();
        let rank = (times.len() * percent).div_ceil(100).saturating_sub(1);
        times.get(rank).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    }

    pub fn complete(&self) -> usize {
        self.0.iter().flatten().count()
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, high, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(f, "median {median:6.2} ms   p99 {high:6.2} ms   worst {worst:6.1} ms")?;
        write!(f, "   n = {}", self.0.len())?;
        match self.0.len() - self.complete() {
            0 => Ok(()),
            missed => write!(f, ", of which {missed} REFUSED OR DEFERRED"),
        }
    }
}

pub fn print(name: &str, figure: impl fmt::Display) {
    println!("  {name:32}{figure}");
}
