//! The source of every choice: a fuzzer's bytes while they last, then a generator seeded by them.

use arbitrary::Unstructured;

pub(crate) struct Dice<'a> {
    bytes: Unstructured<'a>,
    rng: fastrand::Rng,
}

pub(super) fn seed_of(bytes: &[u8]) -> u64 {
    let words = bytes.chunks(8).map(|chunk| chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    words.fold(bytes.len() as u64, |seed, word| fastrand::Rng::with_seed(seed ^ word).u64(..))
}

impl<'a> Dice<'a> {
    pub fn seeded(seed: u64) -> Dice<'a> {
        Dice { bytes: Unstructured::new(&[]), rng: fastrand::Rng::with_seed(seed) }
    }

    pub fn from_bytes(bytes: &'a [u8]) -> Dice<'a> {
        // Only the first bytes seed the rest, so that most mutations change one choice alone.
        Dice { bytes: Unstructured::new(bytes), rng: fastrand::Rng::with_seed(seed_of(&bytes[..bytes.len().min(4)])) }
    }

    /// A number below `bound`, which is at least 1.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        if self.bytes.is_empty() {
            self.rng.u32(..bound as u32) as usize
        } else {
            self.bytes.choose_index(bound).unwrap_or(0)
        }
    }

    /// A fuzzer's zero bytes mean no, so that its plainest inputs are the cheapest.
    #[inline]
    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Mostly small, from 0 to `most`.
    pub fn few(&mut self, most: usize) -> usize {
        (0..most).take_while(|_| self.below(5) >= 2).count()
    }

    /// A count with a heavy tail, up to about `most`, that is often next to a round number: that is
    /// where buffers and caps end.
    pub fn many(&mut self, most: usize) -> usize {
        let mut size = 4;
        while size * 2 <= most && !self.one_in(if size < 256 { 6 } else { 3 }) {
            size *= 2;
        }
        match self.below(6) {
            0 | 1 => size - 2 + self.below(5),
            2 => {
                [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000]
                    .into_iter()
                    .find(|&round| round > size)
                    .unwrap_or(size)
                    - 1
                    + self.below(3)
            }
            _ => size + self.below(size),
        }
    }
}
