//! Where the body lies beside itself. Each contact is an edge that the free cells do not have, so
//! contacts measure how compact the free space is, now and as the tail moves on.

use crate::planner::streets::safety::{footprints::Time, trail::Trail};

/// Contacts are told apart by how far apart along the body their two cells are.
const GAPS: usize = 3;

/// The shares of the body, from the head, within which contacts are counted.
const SHARES: [f32; 8] = [1.0, 0.88, 0.76, 0.64, 0.52, 0.4, 0.27, 0.14];

/// How many of the shares are long enough to hold a contact of each gap.
pub const PER_GAP: [usize; GAPS] = [8, 7, 5];

/// The number of features.
pub const FEATURES: usize = PER_GAP[0] + PER_GAP[1] + PER_GAP[2];

/// Counts contacts at the ends of routes that begin in one position.
#[derive(Default)]
pub struct Contacts {
    /// For each time and gap, the total life after that time of the contacts before the route.
    /// A contact lives until the tail leaves its older cell.
    lives: Vec<[i32; GAPS]>,
}

impl Contacts {
    /// Takes the position from `trail`, whose route is empty.
    pub fn load(&mut self, trail: &Trail) {
        let now = trail.now();
        self.lives.clear();
        self.lives.resize(now as usize + 1, [0; GAPS]);
        let (mut living, mut lives) = ([0; GAPS], [0; GAPS]);
        for time in (1..=now).rev() {
            for side in trail.map.neighbours(trail.at(time)) {
                let younger = trail.entered(side);
                if (time + 2..=now).contains(&younger) {
                    living[gap_class(younger - time, now)] += 1;
                }
            }
            lives.iter_mut().zip(living).for_each(|(life, living)| *life += living);
            self.lives[time as usize - 1] = lives;
        }
    }

    /// For each gap and share, the contacts in that share of the body, the younger counting more.
    pub fn measure(&self, trail: &Trail, features: &mut [f32]) {
        let (now, length) = (trail.now(), trail.length());
        // Signed numbers, since SIMD converts only those to and from floats cheaply.
        let cuts = SHARES.map(|share| now as i32 - (share * length as f32) as i32);
        let mut totals = [[0; SHARES.len()]; GAPS];
        for (share, &cut) in cuts.iter().enumerate() {
            let lives = self.lives[(cut as usize).min(self.lives.len() - 1)];
            totals.iter_mut().zip(lives).for_each(|(totals, life)| totals[share] = life);
        }
        let (tail_time, loaded_length) = (trail.tail_time(), trail.start());
        let first = tail_time.max(trail.start() + 1);
        for (time, cell) in (first..).zip(trail.since(first)) {
            for side in trail.map.neighbours(cell) {
                let older = trail.entered(side);
                if (tail_time..time - 1).contains(&older) {
                    let totals = &mut totals[gap_class(time - older, loaded_length)];
                    for (total, cut) in totals.iter_mut().zip(&cuts) {
                        *total += (older as i32 - cut).max(0);
                    }
                }
            }
        }
        let mut first = 0;
        for (totals, count) in totals.iter().zip(PER_GAP) {
            let features = &mut features[first..first + count];
            for ((feature, &total), share) in features.iter_mut().zip(totals).zip(&SHARES) {
                *feature = total as f32 / (share * length as f32);
            }
            first += count;
        }
    }
}

fn gap_class(gap: Time, length: Time) -> usize {
    usize::from(5 * gap > length) + usize::from(2 * gap > length)
}
