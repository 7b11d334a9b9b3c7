//! Draws pictures as attachments, one on each core.

use crate::chat::protocol::File;
use crate::workers::{Priority, Workers, cores};

#[derive(Clone)]
pub(crate) struct Pictures {
    /// Without one, every picture is empty.
    pool: Option<Workers>,
}

impl Pictures {
    pub fn new() -> Self {
        Self { pool: Some(Workers::new(cores(), Priority::Usual, || ())) }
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
