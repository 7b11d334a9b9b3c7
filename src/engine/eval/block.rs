//! Numbers the features: each kind has a block of indices, laid out like an array.

/// A block with `N` dimensions.
pub(super) struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    pub const fn first(sizes: [usize; N]) -> Self {
        Self { start: 0, sizes }
    }

    /// The block that follows this one.
    pub const fn then<const M: usize>(&self, sizes: [usize; M]) -> Block<M> {
        Block { start: self.end(), sizes }
    }

    pub const fn end(&self) -> usize {
        let (mut len, mut axis) = (1, 0);
        while axis < N {
            len *= self.sizes[axis];
            axis += 1;
        }
        self.start + len
    }

    /// The feature at these coordinates. One that is too large counts as the largest.
    #[inline]
    pub const fn at(&self, coordinates: [usize; N]) -> usize {
        let (mut offset, mut axis) = (0, 0);
        while axis < N {
            let (size, wanted) = (self.sizes[axis], coordinates[axis]);
            offset = offset * size + if wanted < size { wanted } else { size - 1 };
            axis += 1;
        }
        self.start + offset
    }
}
