//! Mixes of ten parts. What they earn is counted in tenths.

pub const PARTS: u8 = 10;

/// Lists every way to share the ten parts among `count` rows.
pub fn mixes(count: usize) -> Vec<Vec<u8>> {
    let mut partial = vec![Vec::new()];
    for position in 1..=count {
        let extend = |start: &Vec<u8>| {
            let left = PARTS - start.iter().sum::<u8>();
            let shares = if position == count { left } else { 0 }..=left;
            shares.map(|share| [&start[..], &[share]].concat()).collect::<Vec<_>>()
        };
        partial = partial.iter().flat_map(extend).collect();
    }
    partial
}

/// Works out what each column pays against a mix.
pub fn earnings<T: Copy + Into<i32>>(rows: &[Vec<T>], mix: &[u8]) -> Vec<i32> {
    let pays = |column: usize| {
        rows.iter().zip(mix).map(|(row, &share)| row[column].into() * i32::from(share)).sum()
    };
    (0..rows[0].len()).map(pays).collect()
}

pub fn worst_case<T: Copy + Into<i32>>(rows: &[Vec<T>], mix: &[u8]) -> i32 {
    earnings(rows, mix).into_iter().min().unwrap_or(0)
}

/// Finds the highest worst case, and all the mixes that reach it.
pub fn best_mixes<T: Copy + Into<i32>>(rows: &[Vec<T>]) -> (i32, Vec<Vec<u8>>) {
    let mut mixes = mixes(rows.len());
    let best = mixes.iter().map(|mix| worst_case(rows, mix)).max().unwrap_or(0);
    mixes.retain(|mix| worst_case(rows, mix) == best);
    (best, mixes)
}

/// Whether these are shares for `count` rows that use no more than the ten parts.
pub fn fits(mix: &[u8], count: usize) -> bool {
    mix.len() == count && mix.iter().copied().map(u32::from).sum::<u32>() <= PARTS.into()
}

pub fn parts_left(mix: &[u8]) -> u8 {
    PARTS - mix.iter().sum::<u8>()
}

/// Gives one row this many parts. If too few are left, the oldest entries give way. `entered` lists
/// rows in the order in which they were set, and any others count as older.
pub fn set_share(mix: &mut [u8], row: usize, parts: u8, entered: &[usize]) {
    mix[row] = 0;
    let mut lacking = parts.min(PARTS).saturating_sub(parts_left(mix));
    let mut rows: Vec<usize> = (0..mix.len()).collect();
    rows.sort_by_key(|row| entered.iter().rposition(|other| other == row));
    for oldest in rows {
        let taken = lacking.min(mix[oldest]);
        mix[oldest] -= taken;
        lacking -= taken;
    }
    mix[row] = parts.min(PARTS);
}

/// Does the same, and notes the row as the latest that has been entered.
pub fn enter_share(mix: &mut [u8], row: usize, parts: u8, entered: &mut Vec<usize>) {
    set_share(mix, row, parts, entered);
    entered.retain(|&other| other != row);
    entered.push(row);
}

/// Writes tenths with one decimal, as `-1.2`.
pub fn decimal(tenths: i32) -> String {
    let sign = if tenths < 0 { "-" } else { "" };
    format!("{sign}{}.{}", tenths.abs() / 10, tenths.abs() % 10)
}
