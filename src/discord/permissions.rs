//! Permissions as Discord grants them.

use serde::Deserialize;
use serenity::model::Permissions;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Granted(Permissions);

impl Granted {
    pub fn allows(self, needed: Permissions) -> bool {
        self.lacks(needed).is_empty()
    }

    pub fn lacks(self, needed: Permissions) -> Permissions {
        if self.0.administrator() { Permissions::empty() } else { needed.difference(self.0) }
    }
}

/// Discord keeps adding permissions, and sets no bound on the number. Its low 64 bits hold all
/// that the bot asks about.
impl From<String> for Granted {
    fn from(decimal: String) -> Self {
        let append = |bits: u64, digit: char| {
            Some(bits.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into()))
        };
        Self(Permissions::from_bits_truncate(decimal.chars().try_fold(0, append).unwrap_or(0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permission_past_64_bits_changes_no_other() {
        let granted = Granted::from(((1_u128 << 70) | (1 << 10)).to_string());
        assert_eq!(granted.0, Permissions::VIEW_CHANNEL);
        assert!(Granted::from("-8".to_owned()).0.is_empty());
    }
}
