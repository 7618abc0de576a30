//! Medals for how full the board got.

/// The medals, from the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// A tenth of the board.
    Bronze,
    /// A quarter.
    Silver,
    /// Half.
    Gold,
    /// All of it.
    Crown,
}

impl Medal {
    const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Crown];

    /// The medal of a snake that has grown from `start` to `length` among so many `cells`, and the
    /// next one with the length that earns it.
    pub fn earned(
        start: usize,
        length: usize,
        cells: usize,
    ) -> (Option<Self>, Option<(Self, usize)>) {
        // On a tiny board a new snake covers a tenth already, and each medal still takes a meal.
        let goals = Self::ALL.map(|medal| {
            (medal, cells.div_ceil([10, 4, 2, 1][medal as usize]).max(start + 1 + medal as usize))
        });
        let reached = goals.iter().rfind(|&&(_, goal)| goal <= length).map(|&(medal, _)| medal);
        (reached, goals.into_iter().find(|&(_, goal)| goal > length))
    }

    /// `bronze`, `silver`, `gold` or `crown`.
    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold", "crown"][self as usize]
    }
}
