//! Draws pictures as attachments.

use crate::chat::protocol::File;
use crate::workers::{Priority, Workers, cores};

#[derive(Clone)]
pub(crate) struct Pictures {
    /// Without one, every picture is empty.
    pool: Option<Workers>,
}

impl Pictures {
    pub fn new() -> Self {
        // One core stays free, or each step under the write lock would wait for a picture to end.
        let threads = (cores() - 1).max(1);
        Self { pool: Some(Workers::new(threads, Priority::Usual, || ())) }
    }

    /// For tests that look only at what is around a picture.
    #[cfg(test)]
    pub fn blank() -> Self {
        Self { pool: None }
    }

    pub async fn png(
        &self,
        name: &str,
        description: String,
        draw: impl FnOnce() -> Vec<u8> + Send + 'static,
    ) -> File {
        let bytes = match &self.pool {
            Some(pool) => pool.run(|()| draw()).await,
            None => Vec::new(),
        };
        File { name: format!("{name}.png"), bytes, description: Some(description) }
    }
}
